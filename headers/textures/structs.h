/* The host's view of a reference, with the layout that it had in CUDA 11. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_STRUCTS_H
#define NVCC_SHIM_TEXTURES_STRUCTS_H

#include <texture_types.h>

struct textureReference {
    int normalized;
    enum cudaTextureFilterMode filterMode;
    enum cudaTextureAddressMode addressMode[3];
    struct cudaChannelFormatDesc channelDesc;
    int sRGB;
    unsigned maxAnisotropy;
    enum cudaTextureFilterMode mipmapFilterMode;
    float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
    int disableTrilinearOptimization;
    int nvcc_shim_padding[14];
};

struct surfaceReference {
    struct cudaChannelFormatDesc channelDesc;
};

#endif
