/* The small types that CUB 3 removed. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"
#include <cuda/std/limits>

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <int Number> struct Int2Type {
    enum { VALUE = Number };
};

template <class T, int Count> struct ArrayWrapper {
    T array[Count];
};

template <class T> struct FpLimits {
    using Limits = ::cuda::std::numeric_limits<T>;
    static_assert(Limits::is_specialized, "nvcc-shim: cub::FpLimits knows no limits of this type");
    NVCC_SHIM_ANYWHERE static T Max()
    {
        return (Limits::max)();
    }
    NVCC_SHIM_ANYWHERE static T Lowest()
    {
        return Limits::lowest();
    }
};
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
