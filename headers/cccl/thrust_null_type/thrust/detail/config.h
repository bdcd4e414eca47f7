/* The type that filled the unused places of Thrust's tuples of ten. */
#pragma once
#pragma GCC system_header
#include_next <thrust/detail/config.h>

#include "../../../macros.h"
#include <cuda/std/tuple>

THRUST_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
struct null_type {
    /* clang-format off */
    friend NVCC_SHIM_ANYWHERE bool operator==(null_type, null_type) { return true; }
    friend NVCC_SHIM_ANYWHERE bool operator<=(null_type, null_type) { return true; }
    friend NVCC_SHIM_ANYWHERE bool operator>=(null_type, null_type) { return true; }
    friend NVCC_SHIM_ANYWHERE bool operator!=(null_type, null_type) { return false; }
    friend NVCC_SHIM_ANYWHERE bool operator<(null_type, null_type) { return false; }
    friend NVCC_SHIM_ANYWHERE bool operator>(null_type, null_type) { return false; }
    /* clang-format on */
};

template <class... All>
using used_places = ::cuda::std::integral_constant<::cuda::std::size_t,
                                                   (!::cuda::std::is_same_v<All, null_type> + ...)>;
NVCC_SHIM_RESTORED_END
THRUST_NAMESPACE_END

template <class A, class B, class C, class D, class E, class F, class G, class H, class I>
struct cuda::std::tuple_size<
    cuda::std::tuple<A, B, C, D, E, F, G, H, I, THRUST_NS_QUALIFIER::null_type>>
    : THRUST_NS_QUALIFIER::used_places<A, B, C, D, E, F, G, H, I> {
};
