/* CUDA once had shuffles for int and float alone, so old projects define the one for double. Here
   CUDA's come back as templates, which give way to a project's own function. */
#pragma GCC system_header
#if defined(__CUDACC__) && !defined(NVCC_SHIM_OWN_SHUFFLES_H)
#define NVCC_SHIM_OWN_SHUFFLES_H
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor

#if __CUDA_ARCH__ < 700
#define NVCC_SHIM_FORWARD(T, name, Lane)                                                           \
    template <int = 0> __device__ inline T name(T value, Lane lane, int width = 32)                \
    {                                                                                              \
        return nvcc_shim_cuda##name(value, lane, width);                                           \
    }
#define NVCC_SHIM_FORWARD_ALL(T)                                                                   \
    NVCC_SHIM_FORWARD(T, __shfl, int)                                                              \
    NVCC_SHIM_FORWARD(T, __shfl_up, unsigned)                                                      \
    NVCC_SHIM_FORWARD(T, __shfl_down, unsigned)                                                    \
    NVCC_SHIM_FORWARD(T, __shfl_xor, int)
NVCC_SHIM_FORWARD_ALL(int)
NVCC_SHIM_FORWARD_ALL(unsigned)
NVCC_SHIM_FORWARD_ALL(long)
NVCC_SHIM_FORWARD_ALL(unsigned long)
NVCC_SHIM_FORWARD_ALL(long long)
NVCC_SHIM_FORWARD_ALL(unsigned long long)
NVCC_SHIM_FORWARD_ALL(float)
NVCC_SHIM_FORWARD_ALL(double)
#undef NVCC_SHIM_FORWARD_ALL
#undef NVCC_SHIM_FORWARD
#endif
#endif
