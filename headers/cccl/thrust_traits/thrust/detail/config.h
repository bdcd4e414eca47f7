/* Thrust's copies of standard traits. */
#pragma once
#pragma GCC system_header
#include_next <thrust/detail/config.h>

#include "../../../macros.h"
#include <cuda/std/type_traits>
#include <limits>

THRUST_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <class T> struct numeric_limits : ::std::numeric_limits<T> {
};
using ::cuda::std::remove_cvref;
using ::cuda::std::remove_cvref_t;
using ::cuda::std::void_t;
NVCC_SHIM_RESTORED_END
THRUST_NAMESPACE_END
