/* Thrust's own, and its launcher under the name by which CUB 1.9 to 2.7 starts every kernel. */
#pragma once
#pragma GCC system_header
#include_next <thrust/system/cuda/detail/core/triple_chevron_launch.h>

#if THRUST_VERSION >= 200800
THRUST_NAMESPACE_BEGIN
namespace cuda_cub
{
namespace detail
{
}
namespace launcher
{
using namespace cuda_cub::detail;
}
} // namespace cuda_cub
THRUST_NAMESPACE_END
#endif
