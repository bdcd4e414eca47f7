/* Gives CUDA's shuffles without _sync other names, until own_shuffles_after.h is read. */
#pragma GCC system_header
#if defined(__CUDACC__) && !defined(NVCC_SHIM_OWN_SHUFFLES_H)
#define __shfl nvcc_shim_cuda__shfl
#define __shfl_up nvcc_shim_cuda__shfl_up
#define __shfl_down nvcc_shim_cuda__shfl_down
#define __shfl_xor nvcc_shim_cuda__shfl_xor
#endif
