/* The type traits that CUB lost in CUDA 12.8. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"
#include <cuda/std/type_traits>

#ifndef CUB_ALIGN
#define CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#endif
#ifndef CUB_STATIC_ASSERT
#define CUB_STATIC_ASSERT(condition, unused) static_assert(bool(condition), #condition)
#endif

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <bool Condition, class Then, class Else> struct If {
    using Type = typename ::cuda::std::conditional<Condition, Then, Else>::type;
};

template <bool Condition, class T = void> struct EnableIf {
};
template <class T> struct EnableIf<true, T> {
    using Type = T;
};

template <class A, class B> struct Equals {
    enum { VALUE = ::cuda::std::is_same<A, B>::value, NEGATE = !VALUE };
};

template <class T> struct IsPointer {
    enum { VALUE = ::cuda::std::is_pointer<T>::value };
};

template <class T> struct IsVolatile {
    enum { VALUE = ::cuda::std::is_volatile<T>::value };
};

template <class T, class Qualified = T> struct RemoveQualifiers {
    using Type = typename ::cuda::std::remove_cv<Qualified>::type;
};
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
