/* Standard headers that a repair asks for. One command may compile both C and C++. */
#pragma GCC system_header
#ifndef __ASSEMBLER__

#ifdef __cplusplus
#define NVCC_SHIM_OF_C(for_cxx, for_c) for_cxx
#ifdef NVCC_SHIM_REPAIR_include_limits
#include <limits>
#endif
#ifdef NVCC_SHIM_REPAIR_include_algorithm
#include <algorithm>
#endif
#ifdef NVCC_SHIM_REPAIR_include_numeric
#include <numeric>
#endif
#ifdef NVCC_SHIM_REPAIR_include_functional
#include <functional>
#endif
#ifdef NVCC_SHIM_REPAIR_include_memory
#include <memory>
#endif
#ifdef NVCC_SHIM_REPAIR_include_stdexcept
#include <stdexcept>
#endif
#ifdef NVCC_SHIM_REPAIR_include_string
#include <string>
#endif
#ifdef NVCC_SHIM_REPAIR_include_array
#include <array>
#endif
#ifdef NVCC_SHIM_REPAIR_include_vector
#include <vector>
#endif
#ifdef NVCC_SHIM_REPAIR_include_tuple
#include <tuple>
#endif
#ifdef NVCC_SHIM_REPAIR_include_utility
#include <utility>
#endif
#ifdef NVCC_SHIM_REPAIR_include_iterator
#include <iterator>
#endif
#ifdef NVCC_SHIM_REPAIR_include_optional
#include <optional>
#endif
#ifdef NVCC_SHIM_REPAIR_include_mutex
#include <mutex>
#endif
#ifdef NVCC_SHIM_REPAIR_include_thread
#include <thread>
#endif
#ifdef NVCC_SHIM_REPAIR_include_atomic
#include <atomic>
#endif
#ifdef NVCC_SHIM_REPAIR_include_chrono
#include <chrono>
#endif
#ifdef NVCC_SHIM_REPAIR_include_iostream
#include <iostream>
#endif
#else
#define NVCC_SHIM_OF_C(for_cxx, for_c) for_c
#endif

#ifdef NVCC_SHIM_REPAIR_include_cstdint
#include NVCC_SHIM_OF_C(<cstdint>, <stdint.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cstdio
#include NVCC_SHIM_OF_C(<cstdio>, <stdio.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cstdlib
#include NVCC_SHIM_OF_C(<cstdlib>, <stdlib.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cstring
#include NVCC_SHIM_OF_C(<cstring>, <string.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cmath
#include NVCC_SHIM_OF_C(<cmath>, <math.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cassert
#include NVCC_SHIM_OF_C(<cassert>, <assert.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_climits
#include NVCC_SHIM_OF_C(<climits>, <limits.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_cfloat
#include NVCC_SHIM_OF_C(<cfloat>, <float.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_ctime
#include NVCC_SHIM_OF_C(<ctime>, <time.h>)
#endif
#ifdef NVCC_SHIM_REPAIR_include_unistd
#include <unistd.h>
#endif
#ifdef NVCC_SHIM_REPAIR_include_sysmacros
#include <sys/sysmacros.h>
#endif
#ifdef NVCC_SHIM_REPAIR_include_systime
#include <sys/time.h>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cctype
#include NVCC_SHIM_OF_C(<cctype>, <ctype.h>)
#endif

#endif
