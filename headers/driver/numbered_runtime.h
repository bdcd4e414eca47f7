/* The numbered forms of runtime calls, which have the plain names from CUDA 13 on. */
#pragma GCC system_header
#if defined(__CUDA_RUNTIME_API_H__) && !defined(NVCC_SHIM_NUMBERED_RUNTIME_H)
#define NVCC_SHIM_NUMBERED_RUNTIME_H

#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaGetDeviceProperties_v2 cudaGetDeviceProperties
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies
#define cudaGraphAddNode_v2 cudaGraphAddNode
#define cudaGraphGetEdges_v2 cudaGraphGetEdges
#define cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependencies
#define cudaGraphNodeGetDependentNodes_v2 cudaGraphNodeGetDependentNodes
#define cudaGraphRemoveDependencies_v2 cudaGraphRemoveDependencies
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies

#ifdef __cplusplus
#define NVCC_SHIM_OPTIONAL = 0
#else
#define NVCC_SHIM_OPTIONAL
#endif
static __inline__ cudaError_t cudaStreamGetCaptureInfo_v2(
    cudaStream_t stream, enum cudaStreamCaptureStatus *status,
    unsigned long long *id NVCC_SHIM_OPTIONAL, cudaGraph_t *graph NVCC_SHIM_OPTIONAL,
    const cudaGraphNode_t **nodes NVCC_SHIM_OPTIONAL, size_t *count NVCC_SHIM_OPTIONAL)
{
    return cudaStreamGetCaptureInfo(stream, status, id, graph, nodes, 0, count);
}
#undef NVCC_SHIM_OPTIONAL
#endif
