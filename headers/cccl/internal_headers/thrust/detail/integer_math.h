/* What the merge sort of CUB 1.14 to 2.7 needs of this header. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<thrust/detail/integer_math.h>)
#include_next <thrust/detail/integer_math.h>
#else
#include <thrust/detail/config.h>

#include "../../../macros.h"

THRUST_NAMESPACE_BEGIN
namespace detail
{
/* The logarithm, rounded up. */
template <class Integer> NVCC_SHIM_ANYWHERE Integer log2_ri(Integer number)
{
    Integer bits = 0;
    for (Integer rest = number - 1; rest > 0; rest >>= 1)
        bits++;
    return bits;
}
} // namespace detail
THRUST_NAMESPACE_END
#endif
