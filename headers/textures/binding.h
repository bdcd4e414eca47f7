/* A reference in the current context: finding it, and giving the driver its fields. The caller
   holds the lock. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_BINDING_H
#define NVCC_SHIM_TEXTURES_BINDING_H

#include "driver.h"

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_context(const struct nvcc_shim_tex_reference *ref,
                                                      void **context, unsigned long long *id)
{
    cudaFunction_t kernel;

    if (!nvcc_shim_cuCtxGetCurrent(context) && *context && !nvcc_shim_cuCtxGetId(*context, id))
        return cudaSuccess;
    /* A new thread has no context, nor has a device after a reset, until the runtime needs one. */
    NVCC_SHIM_TEX_TRY(ref->find_kernel(&kernel));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuCtxGetCurrent(context));
    return nvcc_shim_cuCtxGetId(*context, id);
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_look_up(const struct nvcc_shim_tex_reference *ref,
                                                      struct nvcc_shim_tex_binding *binding)
{
    cudaFunction_t kernel;
    void *module;
    int device, bytes;
    cudaError_t error;

    NVCC_SHIM_TEX_TRY(cudaGetDevice(&device));
    NVCC_SHIM_TEX_TRY(cudaDeviceGetAttribute(&bytes, cudaDevAttrTextureAlignment, device));
    binding->alignment = (size_t)bytes;
    NVCC_SHIM_TEX_TRY(cudaDeviceGetAttribute(&bytes, cudaDevAttrTexturePitchAlignment, device));
    binding->pitch_alignment = (size_t)bytes;
    NVCC_SHIM_TEX_TRY(ref->find_kernel(&kernel));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuFuncGetModule(&module, kernel));
    error = ref->is_surface
                ? nvcc_shim_cuModuleGetSurfRef(&binding->handle, module, ref->device_name)
                : nvcc_shim_cuModuleGetTexRef(&binding->handle, module, ref->device_name);
    if (error != cudaErrorSymbolNotFound)
        return error;
    /* CUDA 11 kept the references that no kernel reads, so binding one must still pass. */
    binding->handle = 0;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_current(struct nvcc_shim_tex_reference *ref,
                                                      struct nvcc_shim_tex_binding **current)
{
    struct nvcc_shim_tex_binding fresh, **link = &ref->bindings;
    void *context;
    unsigned long long id;

    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_context(ref, &context, &id));
    while (*link && (*link)->context != context)
        link = &(*link)->next;
    /* A context that was reset keeps its address, and gets a new id. */
    if (!*link || (*link)->context_id != id) {
        __builtin_memset(&fresh, 0, sizeof fresh);
        NVCC_SHIM_TEX_TRY(nvcc_shim_tex_look_up(ref, &fresh));
        fresh.next = *link ? (*link)->next : 0;
        fresh.context = context;
        fresh.context_id = id;
        if (!*link && !(*link = (struct nvcc_shim_tex_binding *)__builtin_malloc(sizeof fresh)))
            return cudaErrorMemoryAllocation;
        **link = fresh;
    }
    *current = *link;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL int nvcc_shim_tex_is_stale(const struct nvcc_shim_tex_reference *ref,
                                               const struct nvcc_shim_tex_binding *binding)
{
    return !binding->has_fields ||
           __builtin_memcmp(ref->variable, &binding->fields,
                            __builtin_offsetof(struct nvcc_shim_tex_fields, nvcc_shim_padding));
}

/* Integers cannot be interpolated, and those of 32 bits cannot be read as floats. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_check_modes(const struct nvcc_shim_tex_reference *ref,
                                                          int type)
{
    const struct nvcc_shim_tex_fields *fields = (const struct nvcc_shim_tex_fields *)ref->variable;
    int is_float = type == NVCC_SHIM_TEX_HALF || type == NVCC_SHIM_TEX_FLOAT;

    if (!ref->reads_normalized)
        return !is_float && fields->filterMode == cudaFilterModeLinear
                   ? cudaErrorInvalidFilterSetting
                   : cudaSuccess;
    return type == NVCC_SHIM_TEX_INT32 || type == NVCC_SHIM_TEX_UINT32 ? cudaErrorInvalidNormSetting
                                                                       : cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_send_fields(const struct nvcc_shim_tex_reference *ref,
                                                          void *handle,
                                                          const struct nvcc_shim_tex_fields *fields)
{
    unsigned flags =
        (ref->reads_normalized ? 0 : NVCC_SHIM_TEX_READ_AS_INTEGER) |
        (fields->normalized ? NVCC_SHIM_TEX_NORMALIZED_COORDINATES : 0) |
        (fields->sRGB ? NVCC_SHIM_TEX_SRGB : 0) |
        (fields->disableTrilinearOptimization ? NVCC_SHIM_TEX_NO_TRILINEAR_OPTIMIZATION : 0);
    int axis;

    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetFlags(handle, flags));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetFilterMode(handle, fields->filterMode));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetMipmapFilterMode(handle, fields->mipmapFilterMode));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetMipmapLevelBias(handle, fields->mipmapLevelBias));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetMipmapLevelClamp(handle, fields->minMipmapLevelClamp,
                                                            fields->maxMipmapLevelClamp));
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetMaxAnisotropy(handle, fields->maxAnisotropy));
    for (axis = 0; axis < 3; axis++)
        NVCC_SHIM_TEX_TRY(
            nvcc_shim_cuTexRefSetAddressMode(handle, axis, fields->addressMode[axis]));
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_refresh(const struct nvcc_shim_tex_reference *ref,
                                                      struct nvcc_shim_tex_binding *binding)
{
    if (!binding->is_bound || !nvcc_shim_tex_is_stale(ref, binding))
        return cudaSuccess;
    binding->has_fields = 0;
    binding->fields = *(const struct nvcc_shim_tex_fields *)ref->variable;
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_check_modes(ref, binding->format.type));
    if (binding->handle)
        NVCC_SHIM_TEX_TRY(nvcc_shim_tex_send_fields(ref, binding->handle, &binding->fields));
    binding->has_fields = 1;
    return cudaSuccess;
}

#endif
