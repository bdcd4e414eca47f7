/* The names without underscores, which CUDA 12 removed. */
#if defined(__CUDACC__) && defined(__cplusplus)
#pragma GCC system_header

#include "calls.h"

/* clang-format off */
#ifndef int_as_float
NVCC_SHIM_UNLESS_OWN __device__ float int_as_float(int bits) { return __int_as_float(bits); }
#endif
#ifndef uint_as_float
NVCC_SHIM_UNLESS_OWN __device__ float uint_as_float(unsigned bits) { return __uint_as_float(bits); }
#endif
#ifndef float_as_int
NVCC_SHIM_UNLESS_OWN __device__ int float_as_int(float value) { return __float_as_int(value); }
#endif
#ifndef float_as_uint
NVCC_SHIM_UNLESS_OWN __device__ unsigned float_as_uint(float value) { return __float_as_uint(value); }
#endif
/* clang-format on */
#endif
