/* texture<> and surface<>, and the C++ forms of the calls. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_CLASSES_H
#define NVCC_SHIM_TEXTURES_CLASSES_H

#include "calls.h"

template <class T, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
    /* The other fields are 0, because every texture is a global variable. */
    __host__ texture(int is_normalized = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                     cudaTextureAddressMode edges = cudaAddressModeClamp,
                     cudaChannelFormatDesc format = cudaCreateChannelDesc<T>())
    {
        channelDesc = format;
        addressMode[0] = addressMode[1] = addressMode[2] = edges;
        filterMode = filter;
        normalized = is_normalized;
    }
};

template <class T, int Shape = cudaSurfaceType1D>
struct __attribute__((device_builtin_surface_type)) surface : surfaceReference {
    __host__ surface(cudaChannelFormatDesc format = cudaCreateChannelDesc<T>())
    {
        channelDesc = format;
    }
};

#define NVCC_SHIM_TEX_FORM                                                                         \
    template <class T, int Shape, cudaTextureReadMode Mode> static inline cudaError_t

NVCC_SHIM_TEX_FORM cudaBindTexture(size_t *offset, const texture<T, Shape, Mode> &ref,
                                   const void *memory, const cudaChannelFormatDesc &desc,
                                   size_t size = ~0u)
{
    return cudaBindTexture(offset, &ref, memory, &desc, size);
}

NVCC_SHIM_TEX_FORM cudaBindTexture(size_t *offset, const texture<T, Shape, Mode> &ref,
                                   const void *memory, size_t size = ~0u)
{
    return cudaBindTexture(offset, &ref, memory, &ref.channelDesc, size);
}

NVCC_SHIM_TEX_FORM cudaBindTexture2D(size_t *offset, const texture<T, Shape, Mode> &ref,
                                     const void *memory, const cudaChannelFormatDesc &desc,
                                     size_t width, size_t height, size_t pitch)
{
    return cudaBindTexture2D(offset, &ref, memory, &desc, width, height, pitch);
}

NVCC_SHIM_TEX_FORM cudaBindTexture2D(size_t *offset, const texture<T, Shape, Mode> &ref,
                                     const void *memory, size_t width, size_t height, size_t pitch)
{
    return cudaBindTexture2D(offset, &ref, memory, &ref.channelDesc, width, height, pitch);
}

NVCC_SHIM_TEX_FORM cudaBindTextureToArray(const texture<T, Shape, Mode> &ref,
                                          cudaArray_const_t array,
                                          const cudaChannelFormatDesc &desc)
{
    return cudaBindTextureToArray(&ref, array, &desc);
}

NVCC_SHIM_TEX_FORM cudaBindTextureToArray(const texture<T, Shape, Mode> &ref,
                                          cudaArray_const_t array)
{
    cudaChannelFormatDesc stored;
    NVCC_SHIM_TEX_TRY(cudaGetChannelDesc(&stored, array));
    return cudaBindTextureToArray(&ref, array, &stored);
}

NVCC_SHIM_TEX_FORM cudaBindTextureToMipmappedArray(const texture<T, Shape, Mode> &ref,
                                                   cudaMipmappedArray_const_t array,
                                                   const cudaChannelFormatDesc &desc)
{
    return cudaBindTextureToMipmappedArray(&ref, array, &desc);
}

NVCC_SHIM_TEX_FORM cudaBindTextureToMipmappedArray(const texture<T, Shape, Mode> &ref,
                                                   cudaMipmappedArray_const_t array)
{
    cudaArray_t top;
    cudaChannelFormatDesc stored;
    NVCC_SHIM_TEX_TRY(cudaGetMipmappedArrayLevel(&top, array, 0));
    NVCC_SHIM_TEX_TRY(cudaGetChannelDesc(&stored, top));
    return cudaBindTextureToMipmappedArray(&ref, array, &stored);
}

NVCC_SHIM_TEX_FORM cudaUnbindTexture(const texture<T, Shape, Mode> &ref)
{
    return cudaUnbindTexture(&ref);
}

NVCC_SHIM_TEX_FORM cudaGetTextureAlignmentOffset(size_t *offset, const texture<T, Shape, Mode> &ref)
{
    return cudaGetTextureAlignmentOffset(offset, &ref);
}

template <class T, int Shape>
static inline cudaError_t cudaBindSurfaceToArray(const surface<T, Shape> &ref,
                                                 cudaArray_const_t array,
                                                 const cudaChannelFormatDesc &desc)
{
    return cudaBindSurfaceToArray(&ref, array, &desc);
}

template <class T, int Shape>
static inline cudaError_t cudaBindSurfaceToArray(const surface<T, Shape> &ref,
                                                 cudaArray_const_t array)
{
    cudaChannelFormatDesc stored;
    NVCC_SHIM_TEX_TRY(cudaGetChannelDesc(&stored, array));
    return cudaBindSurfaceToArray(&ref, array, &stored);
}

#endif
