/* THC's limits, comparisons and arithmetic for every scalar type. Its other mathematical functions
 * have no stand-in. */
#pragma once
#pragma GCC system_header

#include <ATen/ATen.h>
#include <ATen/NumericUtils.h>
#include <ATen/cuda/NumericLimits.cuh>
#include <assert.h>
#include <cuda.h>

#define NVCC_SHIM_LIMIT(name, limit)                                                               \
    static C10_HOST_DEVICE T name()                                                                \
    {                                                                                              \
        return at::numeric_limits<T>::limit();                                                     \
    }
#define NVCC_SHIM_OPERATOR(Result, name, op)                                                       \
    static C10_HOST_DEVICE Result name(T a, T b)                                                   \
    {                                                                                              \
        return a op b;                                                                             \
    }

template <class T> struct THCNumerics {
    NVCC_SHIM_LIMIT(min, lowest)
    NVCC_SHIM_LIMIT(max, max)
    NVCC_SHIM_LIMIT(lower_bound, lower_bound)
    NVCC_SHIM_LIMIT(upper_bound, upper_bound)
    NVCC_SHIM_OPERATOR(bool, lt, <)
    NVCC_SHIM_OPERATOR(bool, le, <=)
    NVCC_SHIM_OPERATOR(bool, gt, >)
    NVCC_SHIM_OPERATOR(bool, ge, >=)
    NVCC_SHIM_OPERATOR(bool, eq, ==)
    NVCC_SHIM_OPERATOR(bool, ne, !=)
    NVCC_SHIM_OPERATOR(T, add, +)
    NVCC_SHIM_OPERATOR(T, sub, -)
    NVCC_SHIM_OPERATOR(T, mul, *)
    NVCC_SHIM_OPERATOR(T, div, /)

    static C10_HOST_DEVICE bool isnan(T a)
    {
        return at::_isnan(a);
    }
};

#undef NVCC_SHIM_LIMIT
#undef NVCC_SHIM_OPERATOR

template <class From, class To> struct ScalarConvert {
    static C10_HOST_DEVICE To to(From value)
    {
        return static_cast<To>(value);
    }
};

template <class To, class From> C10_HOST_DEVICE To scalar_cast(From value)
{
    return static_cast<To>(value);
}
