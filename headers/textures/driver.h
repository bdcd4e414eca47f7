/* Calls to the driver. The runtime finds them, so the project need not link libcuda. cuda.h is left
   out, since projects that load the driver themselves have their own copy of its names. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_DRIVER_H
#define NVCC_SHIM_TEXTURES_DRIVER_H

#include "state.h"

/* The driver's values of CUarray_format. */
enum {
    NVCC_SHIM_TEX_UINT8 = 0x01,
    NVCC_SHIM_TEX_UINT32 = 0x03,
    NVCC_SHIM_TEX_INT8 = 0x08,
    NVCC_SHIM_TEX_INT32 = 0x0a,
    NVCC_SHIM_TEX_HALF = 0x10,
    NVCC_SHIM_TEX_FLOAT = 0x20
};

/* The flags of cuTexRefSetFlags, and of cuTexRefSetArray. */
enum {
    NVCC_SHIM_TEX_READ_AS_INTEGER = 0x01,
    NVCC_SHIM_TEX_NORMALIZED_COORDINATES = 0x02,
    NVCC_SHIM_TEX_SRGB = 0x10,
    NVCC_SHIM_TEX_NO_TRILINEAR_OPTIMIZATION = 0x20,
    NVCC_SHIM_TEX_FORMAT_OF_ARRAY = 0x01
};

/* CUDA_ARRAY_DESCRIPTOR */
struct nvcc_shim_tex_plane {
    size_t width, height;
    struct nvcc_shim_tex_format format;
};

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_find_call(const char *name, void **call)
{
    cudaError_t error;
    void *found = __atomic_load_n(call, __ATOMIC_RELAXED);

    if (found)
        return cudaSuccess;
#if CUDART_VERSION >= 13000
    error = cudaGetDriverEntryPointByVersion(name, &found, 12000, cudaEnableLegacyStream, 0);
#else
    error = cudaGetDriverEntryPoint(name, &found, cudaEnableLegacyStream, 0);
#endif
    __atomic_store_n(call, found, __ATOMIC_RELAXED);
    return error || found ? error : cudaErrorNotSupported;
}

/* Defines nvcc_shim_NAME. The driver's error codes are the runtime's too. */
#define NVCC_SHIM_TEX_CALL(name, parameters, arguments)                                            \
    NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_##name parameters                                    \
    {                                                                                              \
        static void *call;                                                                         \
        cudaError_t error = nvcc_shim_tex_find_call(#name, &call);                                 \
        return error ? error : (cudaError_t)((int(*) parameters)call)arguments;                    \
    }

/* clang-format off */
NVCC_SHIM_TEX_CALL(cuCtxGetCurrent, (void **context), (context))
NVCC_SHIM_TEX_CALL(cuCtxGetId, (void *context, unsigned long long *id), (context, id))
NVCC_SHIM_TEX_CALL(cuCtxPopCurrent, (void **context), (context))
NVCC_SHIM_TEX_CALL(cuCtxPushCurrent, (void *context), (context))
NVCC_SHIM_TEX_CALL(cuFuncGetModule, (void **module, cudaFunction_t kernel), (module, kernel))
NVCC_SHIM_TEX_CALL(cuMemGetAddressRange, (size_t *start, size_t *size, size_t at), (start, size, at))
NVCC_SHIM_TEX_CALL(cuModuleGetSurfRef, (void **handle, void *module, const char *name), (handle, module, name))
NVCC_SHIM_TEX_CALL(cuModuleGetTexRef, (void **handle, void *module, const char *name), (handle, module, name))
NVCC_SHIM_TEX_CALL(cuSurfRefSetArray, (void *handle, const void *array, unsigned flags), (handle, array, flags))
NVCC_SHIM_TEX_CALL(cuTexRefSetAddress, (size_t *offset, void *handle, size_t at, size_t size), (offset, handle, at, size))
NVCC_SHIM_TEX_CALL(cuTexRefSetAddress2D, (void *handle, const struct nvcc_shim_tex_plane *plane, size_t at, size_t pitch), (handle, plane, at, pitch))
NVCC_SHIM_TEX_CALL(cuTexRefSetAddressMode, (void *handle, int axis, int mode), (handle, axis, mode))
NVCC_SHIM_TEX_CALL(cuTexRefSetArray, (void *handle, const void *array, unsigned flags), (handle, array, flags))
NVCC_SHIM_TEX_CALL(cuTexRefSetFilterMode, (void *handle, int mode), (handle, mode))
NVCC_SHIM_TEX_CALL(cuTexRefSetFlags, (void *handle, unsigned flags), (handle, flags))
NVCC_SHIM_TEX_CALL(cuTexRefSetFormat, (void *handle, int type, int channels), (handle, type, channels))
NVCC_SHIM_TEX_CALL(cuTexRefSetMaxAnisotropy, (void *handle, unsigned most), (handle, most))
NVCC_SHIM_TEX_CALL(cuTexRefSetMipmapFilterMode, (void *handle, int mode), (handle, mode))
NVCC_SHIM_TEX_CALL(cuTexRefSetMipmapLevelBias, (void *handle, float bias), (handle, bias))
NVCC_SHIM_TEX_CALL(cuTexRefSetMipmapLevelClamp, (void *handle, float least, float most), (handle, least, most))
NVCC_SHIM_TEX_CALL(cuTexRefSetMipmappedArray, (void *handle, const void *array, unsigned flags), (handle, array, flags))
/* clang-format on */

#define NVCC_SHIM_TEX_TRY(call)                                                                    \
    do {                                                                                           \
        cudaError_t failure = (call);                                                              \
        if (failure != cudaSuccess)                                                                \
            return failure;                                                                        \
    } while (0)

#endif
