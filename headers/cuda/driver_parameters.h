/* The driver calls whose parameters changed in CUDA 13. cuda.h turns each name into a versioned
   one, so those are what is defined here. */
#if defined(__cuda_cuda_h__) && CUDA_VERSION >= 13000 && !defined(NVCC_SHIM_DRIVER_H)
#define NVCC_SHIM_DRIVER_H
#pragma GCC system_header

#include "calls.h"

#ifdef __cplusplus
extern "C++" {
#endif

NVCC_SHIM_UNLESS_OWN CUmemLocation nvcc_shim_driver_location(CUdevice device)
{
    CUmemLocation location;
    location.type =
        device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE;
    location.id = device == CU_DEVICE_CPU ? 0 : device;
    return location;
}

#ifdef __cplusplus
NVCC_SHIM_UNLESS_OWN CUmemLocation nvcc_shim_driver_location(CUmemLocation location)
{
    return location;
}
}
#define NVCC_SHIM_CU_ADVISE(f, a, b, c, where) f(a, b, c, nvcc_shim_driver_location(where))
#else
#define NVCC_SHIM_CU_ADVISE(f, a, b, c, where)                                                     \
    f(a, b, c, NVCC_SHIM_LOCATION(CUmemLocation, nvcc_shim_driver_location, where))
#endif
#define NVCC_SHIM_CU_PREFETCH(f, a, b, device, stream)                                             \
    f(a, b, nvcc_shim_driver_location(device), 0, stream)

/* clang-format off */
#define cuCtxCreate_v4(...) NVCC_SHIM_IF_3(NVCC_SHIM_NULL_2ND, cuCtxCreate_v4, __VA_ARGS__)
#define cuMemAdvise_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_CU_ADVISE, cuMemAdvise_v2, __VA_ARGS__)
#define cuMemPrefetchAsync_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_CU_PREFETCH, cuMemPrefetchAsync_v2, __VA_ARGS__)
#define cuMemPrefetchAsync_v2_ptsz(...) NVCC_SHIM_IF_4(NVCC_SHIM_CU_PREFETCH, cuMemPrefetchAsync_v2_ptsz, __VA_ARGS__)
#define cuGraphAddNode_v2(...) NVCC_SHIM_IF_5(NVCC_SHIM_NULL_4TH, cuGraphAddNode_v2, __VA_ARGS__)
#define cuGraphGetEdges_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cuGraphGetEdges_v2, __VA_ARGS__)
#define cuGraphAddDependencies_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cuGraphAddDependencies_v2, __VA_ARGS__)
#define cuGraphRemoveDependencies_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_4TH, cuGraphRemoveDependencies_v2, __VA_ARGS__)
#define cuGraphNodeGetDependencies_v2(...) NVCC_SHIM_IF_3(NVCC_SHIM_NULL_3RD, cuGraphNodeGetDependencies_v2, __VA_ARGS__)
#define cuGraphNodeGetDependentNodes_v2(...) NVCC_SHIM_IF_3(NVCC_SHIM_NULL_3RD, cuGraphNodeGetDependentNodes_v2, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v3(...) NVCC_SHIM_IF_6(NVCC_SHIM_NULL_6TH, cuStreamGetCaptureInfo_v3, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v3_ptsz(...) NVCC_SHIM_IF_6(NVCC_SHIM_NULL_6TH, cuStreamGetCaptureInfo_v3_ptsz, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_3RD, cuStreamUpdateCaptureDependencies_v2, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_v2_ptsz(...) NVCC_SHIM_IF_4(NVCC_SHIM_NULL_3RD, cuStreamUpdateCaptureDependencies_v2_ptsz, __VA_ARGS__)
/* clang-format on */

#endif
