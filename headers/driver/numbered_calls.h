/* Earlier forms of driver calls. cuda.h no longer declares them, but the driver still has them,
   for programs that were built long ago. */
#pragma GCC system_header
#if defined(__cuda_cuda_h__) && !defined(NVCC_SHIM_NUMBERED_CALLS_H)
#define NVCC_SHIM_NUMBERED_CALLS_H

#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#ifndef cuStreamGetCaptureInfo_v2
#define cuStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo_v2_ptsz
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif
CUresult cuCtxCreate_v2(CUcontext *, unsigned, CUdevice);
CUresult cuCtxCreate_v3(CUcontext *, CUexecAffinityParam *, int, unsigned, CUdevice);
CUresult cuGraphInstantiate_v2(CUgraphExec *, CUgraph, CUgraphNode *, char *, size_t);
CUresult cuStreamGetCaptureInfo_v2(CUstream, CUstreamCaptureStatus *, cuuint64_t *, CUgraph *,
                                   const CUgraphNode **, size_t *);
#ifdef __cplusplus
}
#endif
#endif
