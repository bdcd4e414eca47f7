// Calls in their forms of CUDA 12, as C and as C++. With UP_TO_DATE, in those of CUDA 13.
#ifdef __cplusplus
extern "C" {
#endif
#include <cuda.h>
#include <cuda_runtime_api.h>
#ifdef __cplusplus
}
#endif

#ifndef UP_TO_DATE
#include <texture_fetch_functions.h>

int calls(void *memory, cudaGraph_t graph, cudaGraphNode_t *nodes, CUcontext *context)
{
    struct cudaDeviceProp all;
    enum cudaFuncCache config;
    enum cudaStreamCaptureStatus status;
    size_t count;
    double number = 0;
    int errors = cudaThreadSynchronize() | cudaThreadExit() | cudaSetDoubleForHost(&number);
    errors |= cudaThreadGetLimit(&count, cudaLimitStackSize);
    errors |= cudaThreadSetLimit(cudaLimitStackSize, count);
    errors |= cudaThreadGetCacheConfig(&config);
    errors |= cudaThreadSetCacheConfig(config) | cudaSetDoubleForDevice(&number);
    errors |= cudaMemAdvise(memory, 1, cudaMemAdviseSetReadMostly, cudaCpuDeviceId);
    errors |= cudaMemPrefetchAsync(memory, 1, 0, 0) | cudaGraphAddNode(nodes, graph, nodes, 0, 0);
    errors |= cudaGraphGetEdges(graph, nodes, nodes, &count);
    errors |= cudaGraphAddDependencies(graph, nodes, nodes, 1);
    errors |= cudaGraphRemoveDependencies(graph, nodes, nodes, 1);
    errors |= cudaGraphNodeGetDependencies(*nodes, nodes, &count);
    errors |= cudaGraphNodeGetDependentNodes(*nodes, nodes, &count);
    errors |= cudaStreamGetCaptureInfo(0, &status, 0, &graph, 0, &count);
    errors |= cudaStreamUpdateCaptureDependencies(0, nodes, count, 0);
    errors |= cuCtxCreate(context, 0, 0) | cuMemPrefetchAsync(0, 1, CU_DEVICE_CPU, 0);
    errors |= cuMemAdvise(0, 1, CU_MEM_ADVISE_SET_READ_MOSTLY, 0);
    errors |= cuGraphGetEdges(graph, nodes, nodes, &count) | cuGraphAddNode(nodes, graph, 0, 0, 0);
    errors |= cuGraphAddDependencies(graph, nodes, nodes, 1);
    errors |= cuGraphRemoveDependencies(graph, nodes, nodes, 1);
    errors |= cuGraphNodeGetDependencies(*nodes, nodes, &count);
    errors |= cuGraphNodeGetDependentNodes(*nodes, nodes, &count);
    errors |= cuStreamGetCaptureInfo(0, 0, 0, &graph, 0, &count);
    errors |= cuStreamUpdateCaptureDependencies(0, nodes, count, 0);
    return cudaGetDeviceProperties(&all, 0) ? errors : all.clockRate + all.computeMode;
}
#else
#define cudaThreadExit cudaDeviceReset

cudaError_t cudaThreadSynchronize(void)
{
    return cudaDeviceSynchronize();
}

int calls(void *memory, struct cudaMemLocation here, CUmemLocation there, CUcontext *context)
{
    __typeof__(&cuCtxCreate) create = cuCtxCreate;
    int errors = cudaThreadSynchronize() | cudaThreadExit() | create(context, 0, 0, 0);
    errors |= cudaMemAdvise(memory, 1, cudaMemAdviseSetReadMostly, here);
    errors |= cudaMemPrefetchAsync(memory, 1, here, 0, 0);
    errors |= cuCtxCreate(context, 0, 0, 0);
    errors |= cuMemAdvise(0, 1, CU_MEM_ADVISE_SET_READ_MOSTLY, there);
    return errors | cudaGraphGetEdges(0, 0, 0, 0, 0);
}
#endif
