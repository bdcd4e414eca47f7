/* The small functions and macros that CUB 3 removed. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"
#include <cuda/std/type_traits>

#ifndef CUB_MAX
#define CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#endif
#ifndef CUB_MIN
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#endif
#ifndef CUB_QUOTIENT_FLOOR
#define CUB_QUOTIENT_FLOOR(n, d) ((n) / (d))
#endif
#ifndef CUB_QUOTIENT_CEILING
#define CUB_QUOTIENT_CEILING(n, d) (((n) + (d)-1) / (d))
#endif
/* The last operand has no parentheses in CUB either, which matters when it is a sum. */
#ifndef CUB_ROUND_UP_NEAREST
#define CUB_ROUND_UP_NEAREST(n, d) (CUB_QUOTIENT_CEILING(n, d) * d)
#endif
#ifndef CUB_ROUND_DOWN_NEAREST
#define CUB_ROUND_DOWN_NEAREST(n, d) (CUB_QUOTIENT_FLOOR(n, d) * d)
#endif

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <class A, class B>
NVCC_SHIM_ANYWHERE constexpr ::cuda::std::common_type_t<A, B>(min)(A &&a, B &&b)
{
    return a < b ? a : b;
}

template <class A, class B>
NVCC_SHIM_ANYWHERE constexpr ::cuda::std::common_type_t<A, B>(max)(A &&a, B &&b)
{
    return a < b ? b : a;
}

template <class N, class D> NVCC_SHIM_ANYWHERE constexpr N DivideAndRoundUp(N n, D d)
{
    return static_cast<N>(n / d + (n % d != 0));
}

template <class T> NVCC_SHIM_ANYWHERE void Swap(T &a, T &b)
{
    T was_a = a;
    a = b;
    b = was_a;
}
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
