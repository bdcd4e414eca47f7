/* THC's state, error checks, streams, handles and memory, in today's calls.
 * The functions are templates, so that a project's own function of the same name wins. */
#pragma once
#pragma GCC system_header

#include "../TH/THGeneral.h"

#include <ATen/Context.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/Exceptions.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <cuda.h>
#include <cuda_runtime.h>

struct __attribute__((abi_tag("nvcc_shim"))) THCState {
};

/* Torch used to define the variable behind "extern THCState *state;". Without it, a link would pass
 * and the import would fail. So the variable is hidden, which fails the link, and has a tag, by
 * which the repair that adds thc_state.c knows it. */
#ifndef NVCC_SHIM_OWN_STATE
inline void nvcc_shim_hide_state()
{
    extern THCState *state __attribute__((visibility("hidden"), unused));
}
#endif

namespace nvcc_shim_th
{
inline THCState *state()
{
    static THCState only;
    return &only;
}

template <class Context>
auto start_cuda(Context &context, int) -> decltype(context.lazyInitDevice(at::kCUDA))
{
    context.lazyInitDevice(at::kCUDA);
}

/* Up to torch 2.5. */
template <class Context> void start_cuda(Context &context, long)
{
    context.lazyInitCUDA();
}

template <class = void> THCState *started_state()
{
    start_cuda(at::globalContext(), 0);
    return state();
}

/* Torch's own checks call functions that some of its builds do not export. */
inline void check_status(int status, const char *library, const char *file, int line)
{
    if (status != 0)
        fail(printed("%s failed with status %d", library, status), file, line);
}
} // namespace nvcc_shim_th

/* Both follow "at::globalContext().", and returned the state. */
#define lazyInitCUDA() hasCUDA() ? ::nvcc_shim_th::started_state() : ::nvcc_shim_th::state()
#define getTHCState() lazyInitCUDA()

#ifndef THCudaCheck
#define THCudaCheck AT_CUDA_CHECK
#endif
#ifndef THCudaCheckWarn
#define THCudaCheckWarn C10_CUDA_CHECK_WARN
#endif
#ifndef THCublasCheck
#define THCublasCheck(...) ::nvcc_shim_th::check_status(__VA_ARGS__, "cuBLAS", __FILE__, __LINE__)
#endif
#ifndef THCusparseCheck
#define THCusparseCheck(...)                                                                       \
    ::nvcc_shim_th::check_status(__VA_ARGS__, "cuSPARSE", __FILE__, __LINE__)
#endif
#ifndef THCAssertSameGPU
#define THCAssertSameGPU(...) TORCH_CHECK((__VA_ARGS__), "the arguments are on different GPUs")
#endif

/* The parentheses around each name keep a project's own macro of that name away from it. */
template <class = void> cudaStream_t(THCState_getCurrentStream)(THCState *)
{
    return at::cuda::getCurrentCUDAStream().stream();
}

template <class = void> cudaStream_t(THCState_getCurrentStreamOnDevice)(THCState *, int device)
{
    return at::cuda::getCurrentCUDAStream(device).stream();
}

template <class = void> cublasHandle_t(THCState_getCurrentBlasHandle)(THCState *)
{
    return at::cuda::getCurrentCUDABlasHandle();
}

template <class = void> cusparseHandle_t(THCState_getCurrentSparseHandle)(THCState *)
{
    return at::cuda::getCurrentCUDASparseHandle();
}

template <class = void> cudaDeviceProp *(THCState_getCurrentDeviceProperties)(THCState *)
{
    return at::cuda::getCurrentDeviceProperties();
}

template <class = void> cudaDeviceProp *(THCState_getDeviceProperties)(THCState *, int device)
{
    return at::cuda::getDeviceProperties(device);
}

template <class = void> void *(THCudaMalloc)(THCState *, size_t size)
{
    nvcc_shim_th::started_state();
    return c10::cuda::CUDACachingAllocator::raw_alloc(size);
}

/* The form of torch 0.4, which also tested what THCudaFree returned. */
template <class = void> cudaError_t(THCudaMalloc)(THCState *state, void **memory, size_t size)
{
    *memory = (THCudaMalloc)(state, size);
    return cudaSuccess;
}

template <class = void> cudaError_t(THCudaFree)(THCState *, void *memory)
{
    c10::cuda::CUDACachingAllocator::raw_delete(memory);
    return cudaSuccess;
}
