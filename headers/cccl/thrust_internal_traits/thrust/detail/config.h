/* The internal traits of Thrust that CUSP uses. Thrust has since gone over to those of libcu++. */
#pragma once
#pragma GCC system_header
#include_next <thrust/detail/config.h>

#include "../../../macros.h"
#include <cuda/std/type_traits>
#include <type_traits>

#ifndef THRUST_DEPRECATED
#define THRUST_DEPRECATED __attribute__((deprecated))
#endif

THRUST_NAMESPACE_BEGIN
namespace detail
{
NVCC_SHIM_RESTORED_BEGIN
using ::cuda::std::enable_if;
using ::cuda::std::is_same;
using ::cuda::std::remove_const;

template <class A, class B>
struct is_different : ::cuda::std::integral_constant<bool, !is_same<A, B>::value> {
};

/* That of libcu++ may count __half too. */
template <class T>
struct is_floating_point
    : ::cuda::std::integral_constant<bool, ::std::is_floating_point<T>::value> {
};

template <class From, class To, class T = void>
struct enable_if_convertible : enable_if<::cuda::std::is_convertible<From, To>::value, T> {
};

/* Thrust's own code would find two of these where it still has one. */
#if THRUST_VERSION >= 300200
template <class T> struct identity_ {
    using type = T;
};
#endif
NVCC_SHIM_RESTORED_END
} // namespace detail
THRUST_NAMESPACE_END
