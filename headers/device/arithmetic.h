/* The device functions that CUDA 12 kept only with two underscores before their names. Each is a
   template, so that a project's own function of the same name takes its place. */
#pragma once
#pragma GCC system_header
#if defined(__CUDACC__) && defined(__cplusplus)
#define NVCC_SHIM_DEVICE template <int = 0> __device__ inline

/* clang-format off */
NVCC_SHIM_DEVICE float saturate(float value) { return __saturatef(value); }
NVCC_SHIM_DEVICE int mul24(int a, int b) { return __mul24(a, b); }
NVCC_SHIM_DEVICE unsigned umul24(unsigned a, unsigned b) { return __umul24(a, b); }

/* One unsigned operand makes the product unsigned. */
#define NVCC_SHIM_HIGH_HALF(name, T) \
    NVCC_SHIM_DEVICE T name(T a, T b) { return __##name(a, b); } \
    NVCC_SHIM_DEVICE unsigned T name(unsigned T a, T b) { return __u##name(a, b); } \
    NVCC_SHIM_DEVICE unsigned T name(T a, unsigned T b) { return __u##name(a, b); } \
    NVCC_SHIM_DEVICE unsigned T name(unsigned T a, unsigned T b) { return __u##name(a, b); }
NVCC_SHIM_HIGH_HALF(mulhi, int)
NVCC_SHIM_HIGH_HALF(mul64hi, long long)
/* clang-format on */

#define NVCC_SHIM_CONVERSION(To, name, From, usual)                                                \
    NVCC_SHIM_DEVICE To name(From value, cudaRoundMode mode = usual)                               \
    {                                                                                              \
        switch (mode) {                                                                            \
        case cudaRoundNearest:                                                                     \
            return __##name##_rn(value);                                                           \
        case cudaRoundPosInf:                                                                      \
            return __##name##_ru(value);                                                           \
        case cudaRoundMinInf:                                                                      \
            return __##name##_rd(value);                                                           \
        default:                                                                                   \
            return __##name##_rz(value);                                                           \
        }                                                                                          \
    }
NVCC_SHIM_CONVERSION(int, float2int, float, cudaRoundZero)
NVCC_SHIM_CONVERSION(unsigned, float2uint, float, cudaRoundZero)
NVCC_SHIM_CONVERSION(float, int2float, int, cudaRoundNearest)
NVCC_SHIM_CONVERSION(float, uint2float, unsigned, cudaRoundNearest)

#undef NVCC_SHIM_CONVERSION
#undef NVCC_SHIM_HIGH_HALF
#undef NVCC_SHIM_DEVICE
#endif
