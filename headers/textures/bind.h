/* Binding, unbinding and querying in one context. The checks, their order and their error codes are
   those that the runtime of CUDA 11.8 shows in tests/gpu/textures. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_BIND_H
#define NVCC_SHIM_TEXTURES_BIND_H

#include "binding.h"

/* The arguments of any of the calls. */
struct nvcc_shim_tex_request {
    const void *memory;
    const struct cudaChannelFormatDesc *desc;
    size_t *offset;
    size_t size, width, height, pitch;
};

typedef cudaError_t nvcc_shim_tex_step(const struct nvcc_shim_tex_reference *,
                                       struct nvcc_shim_tex_binding *,
                                       const struct nvcc_shim_tex_request *);

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_format_of(const struct cudaChannelFormatDesc *desc,
                                                        struct nvcc_shim_tex_format *format)
{
    int bits = desc ? desc->x : 0;

    if (bits != 8 && bits != 16 && bits != 32)
        return cudaErrorInvalidChannelDescriptor;
    format->channels = desc->w ? 4 : desc->y ? 2 : 1;
    if (desc->y != (format->channels > 1 ? bits : 0) || desc->z != desc->w ||
        (desc->w && desc->w != bits))
        return cudaErrorInvalidChannelDescriptor;
    if (desc->f == cudaChannelFormatKindSigned)
        format->type = NVCC_SHIM_TEX_INT8 + bits / 16;
    else if (desc->f == cudaChannelFormatKindUnsigned)
        format->type = NVCC_SHIM_TEX_UINT8 + bits / 16;
    else if (desc->f == cudaChannelFormatKindFloat && bits > 8)
        format->type = bits == 16 ? NVCC_SHIM_TEX_HALF : NVCC_SHIM_TEX_FLOAT;
    else
        return cudaErrorInvalidChannelDescriptor;
    return cudaSuccess;
}

/* The memory must have the texture's own format, except that a float texture can read halves. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_match(const struct nvcc_shim_tex_reference *ref,
                                                    const struct cudaChannelFormatDesc *desc,
                                                    struct nvcc_shim_tex_format *format)
{
    const struct nvcc_shim_tex_fields *fields = (const struct nvcc_shim_tex_fields *)ref->variable;
    struct nvcc_shim_tex_format own;

    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_format_of(&fields->channelDesc, &own));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_format_of(desc, format));
    if (own.type == NVCC_SHIM_TEX_FLOAT && format->type == NVCC_SHIM_TEX_HALF)
        own.type = NVCC_SHIM_TEX_HALF;
    return own.type == format->type && own.channels == format->channels ? cudaSuccess
                                                                        : cudaErrorInvalidValue;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_unbind(const struct nvcc_shim_tex_reference *ref,
                                                     struct nvcc_shim_tex_binding *binding,
                                                     const struct nvcc_shim_tex_request *request)
{
    size_t offset;

    (void)ref, (void)request;
    binding->is_bound = 0;
    return binding->handle ? nvcc_shim_cuTexRefSetAddress(&offset, binding->handle, 0, 0)
                           : cudaSuccess;
}

/* The start of every texture bind. The reference is unbound until the caller has succeeded. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_set_format(struct nvcc_shim_tex_binding *binding,
                                                         struct nvcc_shim_tex_format format,
                                                         int is_array)
{
    binding->is_bound = 0;
    binding->is_array = is_array;
    if (format.type != binding->format.type)
        binding->has_fields = 0;
    binding->format = format;
    return binding->handle
               ? nvcc_shim_cuTexRefSetFormat(binding->handle, format.type, format.channels)
               : cudaSuccess;
}

/* The GPU starts a texture at an aligned address, and the kernel must add the rest. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_align(const struct nvcc_shim_tex_binding *binding,
                                                    const struct nvcc_shim_tex_request *request,
                                                    size_t *offset)
{
    *offset = (size_t)request->memory % binding->alignment;
    if (request->offset)
        *request->offset = *offset;
    return *offset && !request->offset ? cudaErrorInvalidValue : cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_bind_line(const struct nvcc_shim_tex_reference *ref,
                                                        struct nvcc_shim_tex_binding *binding,
                                                        const struct nvcc_shim_tex_request *request)
{
    struct nvcc_shim_tex_format format;
    size_t at = (size_t)request->memory, start, size, offset;

    /* A texture ends with its allocation. */
    NVCC_SHIM_TEX_TRY(nvcc_shim_cuMemGetAddressRange(&start, &size, at));
    size = start + size - at < request->size ? start + size - at : request->size;
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_align(binding, request, &offset));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_match(ref, request->desc, &format));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_set_format(binding, format, 0));
    if (binding->handle)
        NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetAddress(&offset, binding->handle, at, size));
    binding->offset = offset;
    binding->is_bound = 1;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_bind_plane(
    const struct nvcc_shim_tex_reference *ref, struct nvcc_shim_tex_binding *binding,
    const struct nvcc_shim_tex_request *request)
{
    struct nvcc_shim_tex_plane plane;
    size_t at = (size_t)request->memory, start, size, offset;

    NVCC_SHIM_TEX_TRY(nvcc_shim_cuMemGetAddressRange(&start, &size, at));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_align(binding, request, &offset));
    if (!request->width || !request->height ||
        (request->height > 1 && request->pitch % binding->pitch_alignment))
        return cudaErrorInvalidValue;
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_match(ref, request->desc, &plane.format));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_set_format(binding, plane.format, 0));
    plane.width = request->width;
    plane.height = request->height;
    if (binding->handle)
        NVCC_SHIM_TEX_TRY(
            nvcc_shim_cuTexRefSetAddress2D(binding->handle, &plane, at - offset, request->pitch));
    binding->offset = offset;
    binding->is_bound = 1;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_start_array(const struct nvcc_shim_tex_reference *ref,
                                                          struct nvcc_shim_tex_binding *binding,
                                                          const struct cudaChannelFormatDesc *desc,
                                                          cudaArray_const_t array)
{
    struct cudaChannelFormatDesc stored;
    struct nvcc_shim_tex_format format, stored_format;

    NVCC_SHIM_TEX_TRY(cudaGetChannelDesc(&stored, array));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_format_of(&stored, &stored_format));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_format_of(desc, &format));
    if (format.type != stored_format.type || format.channels != stored_format.channels)
        return cudaErrorInvalidValue;
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_match(ref, desc, &format));
    return nvcc_shim_tex_set_format(binding, format, 1);
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_bind_array(
    const struct nvcc_shim_tex_reference *ref, struct nvcc_shim_tex_binding *binding,
    const struct nvcc_shim_tex_request *request)
{
    NVCC_SHIM_TEX_TRY(
        nvcc_shim_tex_start_array(ref, binding, request->desc, (cudaArray_const_t)request->memory));
    if (binding->handle)
        NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetArray(binding->handle, request->memory,
                                                     NVCC_SHIM_TEX_FORMAT_OF_ARRAY));
    binding->is_bound = 1;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_bind_mipmaps(
    const struct nvcc_shim_tex_reference *ref, struct nvcc_shim_tex_binding *binding,
    const struct nvcc_shim_tex_request *request)
{
    cudaArray_t top;

    NVCC_SHIM_TEX_TRY(
        cudaGetMipmappedArrayLevel(&top, (cudaMipmappedArray_const_t)request->memory, 0));
    NVCC_SHIM_TEX_TRY(nvcc_shim_tex_start_array(ref, binding, request->desc, top));
    if (binding->handle)
        NVCC_SHIM_TEX_TRY(nvcc_shim_cuTexRefSetMipmappedArray(binding->handle, request->memory,
                                                              NVCC_SHIM_TEX_FORMAT_OF_ARRAY));
    binding->is_bound = 1;
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_bind_surface(
    const struct nvcc_shim_tex_reference *ref, struct nvcc_shim_tex_binding *binding,
    const struct nvcc_shim_tex_request *request)
{
    (void)ref;
    return binding->handle ? nvcc_shim_cuSurfRefSetArray(binding->handle, request->memory, 0)
                           : cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_get_offset(
    const struct nvcc_shim_tex_reference *ref, struct nvcc_shim_tex_binding *binding,
    const struct nvcc_shim_tex_request *request)
{
    (void)ref;
    if (!binding->is_bound || binding->is_array)
        return cudaErrorInvalidTextureBinding;
    if (!request->offset)
        return cudaErrorInvalidValue;
    *request->offset = binding->offset;
    return cudaSuccess;
}

#endif
