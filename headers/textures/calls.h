/* cudaBindTexture and the other C calls. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_CALLS_H
#define NVCC_SHIM_TEXTURES_CALLS_H

#include "bind.h"
#include "errors.h"

/* Takes the step in each module that has the variable. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_serve(const void *variable, int is_surface,
                                                    nvcc_shim_tex_step *step,
                                                    const struct nvcc_shim_tex_request *request)
{
    cudaError_t error = is_surface ? cudaErrorInvalidSurface : cudaErrorInvalidTexture;
    struct nvcc_shim_tex_reference *ref;
    struct nvcc_shim_tex_binding *binding;

    for (ref = nvcc_shim_tex_lock(); ref; ref = ref->next) {
        if (ref->variable != variable || ref->is_surface != is_surface)
            continue;
        error = nvcc_shim_tex_current(ref, &binding);
        if (error)
            break;
        error = step(ref, binding, request);
        if (error) {
            /* A bind that the driver refuses also ends the one before. */
            if (!is_surface && !binding->is_bound)
                nvcc_shim_tex_unbind(ref, binding, 0);
            break;
        }
        /* For launches that we do not see. A bad field is an error of the next launch. */
        nvcc_shim_tex_refresh(ref, binding);
    }
    nvcc_shim_tex_unlock();
    return nvcc_shim_tex_report(error);
}

NVCC_SHIM_TEX_LOCAL int nvcc_shim_tex_is_known(const void *variable, int is_surface)
{
    const struct nvcc_shim_tex_reference *ref = nvcc_shim_tex_lock();

    while (ref && (ref->variable != variable || ref->is_surface != is_surface))
        ref = ref->next;
    nvcc_shim_tex_unlock();
    return ref != 0;
}

/* A file that declares one of these itself compiles with no repair. It links to the
   copy in a CUDA file. Hidden, so that a library that uses CUDA 11's own runtime keeps to it. */
#ifdef __CUDACC__
#define NVCC_SHIM_TEX_API extern "C" __attribute__((weak, visibility("hidden")))
#else
#define NVCC_SHIM_TEX_API NVCC_SHIM_TEX_LOCAL
#endif

#ifdef __cplusplus
#define NVCC_SHIM_TEX_OR_ALL = ~0u
#else
#define NVCC_SHIM_TEX_OR_ALL
#endif

NVCC_SHIM_TEX_API cudaError_t cudaBindTexture(size_t *offset, const struct textureReference *ref,
                                              const void *memory,
                                              const struct cudaChannelFormatDesc *desc,
                                              size_t size NVCC_SHIM_TEX_OR_ALL)
{
    struct nvcc_shim_tex_request request = {memory, desc, offset, size, 0, 0, 0};
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_bind_line, &request);
}

NVCC_SHIM_TEX_API cudaError_t cudaBindTexture2D(size_t *offset, const struct textureReference *ref,
                                                const void *memory,
                                                const struct cudaChannelFormatDesc *desc,
                                                size_t width, size_t height, size_t pitch)
{
    struct nvcc_shim_tex_request request = {memory, desc, offset, 0, width, height, pitch};
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_bind_plane, &request);
}

NVCC_SHIM_TEX_API cudaError_t cudaBindTextureToArray(const struct textureReference *ref,
                                                     cudaArray_const_t array,
                                                     const struct cudaChannelFormatDesc *desc)
{
    struct nvcc_shim_tex_request request = {array, desc, 0, 0, 0, 0, 0};
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_bind_array, &request);
}

NVCC_SHIM_TEX_API cudaError_t cudaBindTextureToMipmappedArray(
    const struct textureReference *ref, cudaMipmappedArray_const_t array,
    const struct cudaChannelFormatDesc *desc)
{
    struct nvcc_shim_tex_request request = {array, desc, 0, 0, 0, 0, 0};
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_bind_mipmaps, &request);
}

NVCC_SHIM_TEX_API cudaError_t cudaBindSurfaceToArray(const struct surfaceReference *ref,
                                                     cudaArray_const_t array,
                                                     const struct cudaChannelFormatDesc *desc)
{
    struct nvcc_shim_tex_request request = {array, desc, 0, 0, 0, 0, 0};
    return nvcc_shim_tex_serve(ref, 1, nvcc_shim_tex_bind_surface, &request);
}

NVCC_SHIM_TEX_API cudaError_t cudaUnbindTexture(const struct textureReference *ref)
{
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_unbind, 0);
}

NVCC_SHIM_TEX_API cudaError_t cudaGetTextureAlignmentOffset(size_t *offset,
                                                            const struct textureReference *ref)
{
    struct nvcc_shim_tex_request request = {0, 0, offset, 0, 0, 0, 0};
    return nvcc_shim_tex_serve(ref, 0, nvcc_shim_tex_get_offset, &request);
}

/* These two never set the last error. */
NVCC_SHIM_TEX_API cudaError_t cudaGetTextureReference(const struct textureReference **ref,
                                                      const void *symbol)
{
    if (!nvcc_shim_tex_is_known(symbol, 0))
        return cudaErrorInvalidTexture;
    *ref = (const struct textureReference *)symbol;
    return cudaSuccess;
}

NVCC_SHIM_TEX_API cudaError_t cudaGetSurfaceReference(const struct surfaceReference **ref,
                                                      const void *symbol)
{
    if (!nvcc_shim_tex_is_known(symbol, 1))
        return cudaErrorInvalidSurface;
    *ref = (const struct surfaceReference *)symbol;
    return cudaSuccess;
}

#endif
