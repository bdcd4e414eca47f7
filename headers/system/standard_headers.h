/* Standard headers that a repair asks for. C gets none: there, a header that is read before the
   project's #define _GNU_SOURCE would hide declarations from the rest of the file. */
#pragma GCC system_header
#ifdef __cplusplus
#ifdef NVCC_SHIM_REPAIR_include_cstdint
#include <cstdint>
#endif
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
#ifdef NVCC_SHIM_REPAIR_include_cstdio
#include <cstdio>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cstdlib
#include <cstdlib>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cstring
#include <cstring>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cmath
#include <cmath>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cassert
#include <cassert>
#endif
#ifdef NVCC_SHIM_REPAIR_include_climits
#include <climits>
#endif
#ifdef NVCC_SHIM_REPAIR_include_cfloat
#include <cfloat>
#endif
#ifdef NVCC_SHIM_REPAIR_include_ctime
#include <ctime>
#endif
#ifdef NVCC_SHIM_REPAIR_include_unistd
#include <unistd.h>
#endif
#ifdef NVCC_SHIM_REPAIR_include_sysmacros
#include <sys/sysmacros.h>
#endif
#endif
