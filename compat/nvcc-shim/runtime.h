/* What CUDA 13 took out of the runtime API, in terms of what it kept. */
#ifndef NVCC_SHIM_RUNTIME_H
#define NVCC_SHIM_RUNTIME_H

#include "calls.h"

#ifdef __cplusplus
extern "C++" {
#endif

/* clang-format off */
#ifndef cudaThreadSynchronize
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
#endif
#ifndef cudaThreadExit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadExit(void) { return cudaDeviceReset(); }
#endif
#ifndef cudaThreadSetLimit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value)
{ return cudaDeviceSetLimit(limit, value); }
#endif
#ifndef cudaThreadGetLimit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit)
{ return cudaDeviceGetLimit(value, limit); }
#endif
#ifndef cudaThreadSetCacheConfig
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache config)
{ return cudaDeviceSetCacheConfig(config); }
#endif
#ifndef cudaThreadGetCacheConfig
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *config)
{ return cudaDeviceGetCacheConfig(config); }
#endif
/* These did something only on GPUs without doubles. */
#ifndef cudaSetDoubleForDevice
NVCC_SHIM_UNLESS_OWN cudaError_t cudaSetDoubleForDevice(double *value) { return (void)value, cudaSuccess; }
#endif
#ifndef cudaSetDoubleForHost
NVCC_SHIM_UNLESS_OWN cudaError_t cudaSetDoubleForHost(double *value) { return (void)value, cudaSuccess; }
#endif
/* clang-format on */

#ifndef cudaDevAttrMaxTimelineSemaphoreInteropSupported
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#endif

/* The driver_types.h beside this folder gives the old names to reserved words of the struct. */
#ifdef NVCC_SHIM_OLD_PROPERTIES
NVCC_SHIM_UNLESS_OWN cudaError_t nvcc_shim_get_properties(struct cudaDeviceProp *all, int device)
{
    cudaError_t error = cudaGetDeviceProperties(all, device);
#define NVCC_SHIM_FILL(field, attribute)                                                           \
    error = error ? error : cudaDeviceGetAttribute(&all->field, attribute, device)
    NVCC_SHIM_FILL(clockRate, cudaDevAttrClockRate);
    NVCC_SHIM_FILL(memoryClockRate, cudaDevAttrMemoryClockRate);
    NVCC_SHIM_FILL(computeMode, cudaDevAttrComputeMode);
    NVCC_SHIM_FILL(deviceOverlap, cudaDevAttrGpuOverlap);
    NVCC_SHIM_FILL(kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout);
    NVCC_SHIM_FILL(maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth);
    NVCC_SHIM_FILL(singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio);
    /* Its own attribute is gone. */
    NVCC_SHIM_FILL(cooperativeMultiDeviceLaunch, cudaDevAttrCooperativeLaunch);
#undef NVCC_SHIM_FILL
    return error;
}
#ifndef cudaGetDeviceProperties
#define cudaGetDeviceProperties(...) nvcc_shim_get_properties(__VA_ARGS__)
#endif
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

NVCC_SHIM_UNLESS_OWN cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                                     cudaGraphNode_t *nodes,
                                                                     size_t count,
                                                                     unsigned flags = 0)
{
    return cudaStreamUpdateCaptureDependencies(stream, nodes, (const cudaGraphEdgeData *)0, count,
                                               flags);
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
