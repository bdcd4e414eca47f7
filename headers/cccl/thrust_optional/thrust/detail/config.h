/* Thrust's optional, which was a copy of the standard one. */
#pragma once
#pragma GCC system_header
#include_next <thrust/detail/config.h>

#include "../../../macros.h"
#include <cuda/std/optional>
#include <cuda/std/variant>

THRUST_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
using ::cuda::std::in_place;
using ::cuda::std::in_place_t;
using ::cuda::std::make_optional;
using ::cuda::std::monostate;
using ::cuda::std::nullopt;
using ::cuda::std::nullopt_t;
using ::cuda::std::optional;
#ifdef __cpp_exceptions
using ::cuda::std::bad_optional_access;
#endif
NVCC_SHIM_RESTORED_END
THRUST_NAMESPACE_END
