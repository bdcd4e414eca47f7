/* The runtime calls whose parameters changed in CUDA 13. Their new forms keep working. */
#if defined(__CUDA_RUNTIME_API_H__) && CUDART_VERSION >= 13000 && !defined(NVCC_SHIM_RUNTIME_H)
#define NVCC_SHIM_RUNTIME_H
#pragma GCC system_header

#include "calls.h"

#ifdef __cplusplus
extern "C++" {
#endif

NVCC_SHIM_UNLESS_OWN struct cudaMemLocation nvcc_shim_runtime_location(int device)
{
    struct cudaMemLocation location;
    location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
    location.id = device == cudaCpuDeviceId ? 0 : device;
    return location;
}

/* In C++, where these have default arguments, only the types tell the old form from the new. */
#ifdef __cplusplus
NVCC_SHIM_UNLESS_OWN cudaError_t cudaMemAdvise(const void *memory, size_t size,
                                               enum cudaMemoryAdvise advice, int device)
{
    return cudaMemAdvise(memory, size, advice, nvcc_shim_runtime_location(device));
}

NVCC_SHIM_UNLESS_OWN cudaError_t cudaMemPrefetchAsync(const void *memory, size_t size, int device,
                                                      cudaStream_t stream = 0)
{
    return cudaMemPrefetchAsync(memory, size, nvcc_shim_runtime_location(device), 0, stream);
}

/* A conversion to a class ranks last, so a call that CUDA 13 takes keeps its meaning. */
struct nvcc_shim_number {
    size_t value;
    nvcc_shim_number(size_t number) : value(number)
    {
    }
};

NVCC_SHIM_UNLESS_OWN cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                                     cudaGraphNode_t *nodes,
                                                                     nvcc_shim_number count,
                                                                     nvcc_shim_number flags = 0)
{
    return cudaStreamUpdateCaptureDependencies(stream, nodes, (const cudaGraphEdgeData *)0,
                                               count.value, (unsigned)flags.value);
}
}
#else
#define NVCC_SHIM_ADVISE(f, a, b, c, where)                                                        \
    f(a, b, c, NVCC_SHIM_LOCATION(struct cudaMemLocation, nvcc_shim_runtime_location, where))
#define NVCC_SHIM_PREFETCH(f, a, b, device, stream)                                                \
    f(a, b, nvcc_shim_runtime_location(device), 0, stream)
/* clang-format off */
#ifndef cudaMemAdvise
#define cudaMemAdvise(...) NVCC_SHIM_IF_4(NVCC_SHIM_ADVISE, cudaMemAdvise, __VA_ARGS__)
#endif
#ifndef cudaMemPrefetchAsync
#define cudaMemPrefetchAsync(...) NVCC_SHIM_IF_4(NVCC_SHIM_PREFETCH, cudaMemPrefetchAsync, __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_3RD, cudaStreamUpdateCaptureDependencies, __VA_ARGS__)
#endif
#define cudaMemPrefetchAsync_ptsz(...) NVCC_SHIM_IF_4(NVCC_SHIM_PREFETCH, cudaMemPrefetchAsync_ptsz, __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies_ptsz(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_3RD, cudaStreamUpdateCaptureDependencies_ptsz, __VA_ARGS__)
#endif

#define cudaGraphAddNode(...) NVCC_SHIM_IF_5(NVCC_SHIM_NULL_4TH, cudaGraphAddNode, __VA_ARGS__)
#define cudaGraphGetEdges(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cudaGraphGetEdges, __VA_ARGS__)
#define cudaGraphAddDependencies(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cudaGraphAddDependencies, __VA_ARGS__)
#define cudaGraphRemoveDependencies(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cudaGraphRemoveDependencies, __VA_ARGS__)
#define cudaGraphNodeGetDependencies(...) NVCC_SHIM_IF_3(NVCC_SHIM_NULL_3RD, cudaGraphNodeGetDependencies, __VA_ARGS__)
#define cudaGraphNodeGetDependentNodes(...) NVCC_SHIM_IF_3(NVCC_SHIM_NULL_3RD, cudaGraphNodeGetDependentNodes, __VA_ARGS__)
#ifndef cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo(...) NVCC_SHIM_IF_6(NVCC_SHIM_NULL_6TH, cudaStreamGetCaptureInfo, __VA_ARGS__)
#endif
#define cudaStreamGetCaptureInfo_ptsz(...) NVCC_SHIM_IF_6(NVCC_SHIM_NULL_6TH, cudaStreamGetCaptureInfo_ptsz, __VA_ARGS__)
/* clang-format on */

#endif
