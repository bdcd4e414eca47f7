/* The operators that CUB 3 removed. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"
#include <cuda/std/functional>
#include <cuda/std/type_traits>

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;

/* cuda::maximum and cuda::minimum will not do: they now skip a NaN, where these two keep
   their first operand. */
struct Max {
    template <class A, class B>
    NVCC_SHIM_ANYWHERE constexpr ::cuda::std::common_type_t<A, B> operator()(const A &a,
                                                                             const B &b) const
    {
        return b > a ? b : a;
    }
};

struct Min {
    template <class A, class B>
    NVCC_SHIM_ANYWHERE constexpr ::cuda::std::common_type_t<A, B> operator()(const A &a,
                                                                             const B &b) const
    {
        return b < a ? b : a;
    }
};

template <class Operator> struct BinaryFlip {
    Operator binary_op;
    NVCC_SHIM_ANYWHERE explicit BinaryFlip(Operator flipped) : binary_op(flipped)
    {
    }
    template <class A, class B> NVCC_SHIM_ANYWHERE decltype(auto) operator()(A &&a, B &&b)
    {
        return binary_op(static_cast<B &&>(b), static_cast<A &&>(a));
    }
};

template <class Operator> NVCC_SHIM_ANYWHERE BinaryFlip<Operator> MakeBinaryFlip(Operator flipped)
{
    return BinaryFlip<Operator>(flipped);
}
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
