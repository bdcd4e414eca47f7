/* The host's view of a reference, with the layout that it had in CUDA 11. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_STRUCTS_H
#define NVCC_SHIM_TEXTURES_STRUCTS_H

#include <texture_types.h>

#define NVCC_SHIM_TEX_FIELDS(WHOLE, Real)                                                          \
    WHOLE(int) normalized;                                                                         \
    WHOLE(enum cudaTextureFilterMode) filterMode;                                                  \
    WHOLE(enum cudaTextureAddressMode) addressMode[3];                                             \
    struct cudaChannelFormatDesc channelDesc;                                                      \
    WHOLE(int) sRGB;                                                                               \
    WHOLE(unsigned) maxAnisotropy;                                                                 \
    WHOLE(enum cudaTextureFilterMode) mipmapFilterMode;                                            \
    Real mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;                                \
    WHOLE(int) disableTrilinearOptimization;                                                       \
    int nvcc_shim_padding[14];
#define NVCC_SHIM_TEX_PLAIN(Type) Type

/* How our own code reads a textureReference. */
struct __attribute__((may_alias)) nvcc_shim_tex_fields {
    NVCC_SHIM_TEX_FIELDS(NVCC_SHIM_TEX_PLAIN, float)
};

#ifdef __cplusplus
#include "watched.h"
#endif

struct textureReference {
#ifdef __cplusplus
    NVCC_SHIM_TEX_FIELDS(NVCC_SHIM_TEX_WATCHED, nvcc_shim_tex_watched_float)
#else
    NVCC_SHIM_TEX_FIELDS(NVCC_SHIM_TEX_PLAIN, float)
#endif
};

struct surfaceReference {
    struct cudaChannelFormatDesc channelDesc;
};

#endif
