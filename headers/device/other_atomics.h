/* To keep a project's own atomicAdd(double), the compile has passed over the header with CUDA's.
   This reads that header after all, since CUB needs its atomicAdd_block. CUDA's atomicAdd(double)
   becomes a template, which serves wherever the project's is left out by an #if. */
#pragma GCC system_header
#if defined(__CUDACC__) && !defined(NVCC_SHIM_OTHER_ATOMICS_H)
#define NVCC_SHIM_OTHER_ATOMICS_H

#undef __SM_60_ATOMIC_FUNCTIONS_H__
#define atomicAdd nvcc_shim_cuda_atomicAdd
#include <sm_60_atomic_functions.h>
#undef atomicAdd

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
template <int = 0> __device__ inline double atomicAdd(double *sum, double value)
{
    return nvcc_shim_cuda_atomicAdd(sum, value);
}
#endif
#endif
