/* tex2D and its kin. The compiler's intrinsics for texture objects also take a reference. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_FETCH_H
#define NVCC_SHIM_TEXTURES_FETCH_H

#include "classes.h"

/* What a fetch and a gather return. Other types have neither, so a project's own overloads for
   them, such as one for doubles, stay the only match. */
template <class T, cudaTextureReadMode Mode> struct nvcc_shim_texel {
};
template <class T, cudaTextureReadMode Mode> struct nvcc_shim_gathered {
};

/* clang-format off */
#define NVCC_SHIM_TEX_GIVES(trait, T, mode, result) \
    template <> struct trait<T, cudaReadMode##mode> { typedef result type; };
#define NVCC_SHIM_TEX_FAMILY(mode, scalar, vector, scalar_result, result) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, scalar, mode, scalar_result) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, vector##1, mode, result##1) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, vector##2, mode, result##2) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, vector##4, mode, result##4) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, scalar, mode, result##4) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, vector##1, mode, result##4) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, vector##2, mode, result##4) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, vector##3, mode, result##4) \
    NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, vector##4, mode, result##4)

NVCC_SHIM_TEX_FAMILY(ElementType, signed char, char, signed char, char)
NVCC_SHIM_TEX_FAMILY(ElementType, unsigned char, uchar, unsigned char, uchar)
NVCC_SHIM_TEX_FAMILY(ElementType, short, short, short, short)
NVCC_SHIM_TEX_FAMILY(ElementType, unsigned short, ushort, unsigned short, ushort)
NVCC_SHIM_TEX_FAMILY(ElementType, int, int, int, int)
NVCC_SHIM_TEX_FAMILY(ElementType, unsigned, uint, unsigned, uint)
NVCC_SHIM_TEX_FAMILY(ElementType, float, float, float, float)
NVCC_SHIM_TEX_FAMILY(NormalizedFloat, signed char, char, float, float)
NVCC_SHIM_TEX_FAMILY(NormalizedFloat, unsigned char, uchar, float, float)
NVCC_SHIM_TEX_FAMILY(NormalizedFloat, short, short, float, float)
NVCC_SHIM_TEX_FAMILY(NormalizedFloat, unsigned short, ushort, float, float)
NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, char, ElementType, char)
NVCC_SHIM_TEX_GIVES(nvcc_shim_texel, char, NormalizedFloat, float)
NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, char, ElementType, char4)
NVCC_SHIM_TEX_GIVES(nvcc_shim_gathered, char, NormalizedFloat, float4)

#define NVCC_SHIM_TEX_LIST(...) __VA_ARGS__
#ifdef __CUDA_ARCH__
#define NVCC_SHIM_TEX_INTRINSIC(...) __nv_tex_surf_handler(__VA_ARGS__)
#else
#define NVCC_SHIM_TEX_INTRINSIC(...)
#endif

#define NVCC_SHIM_TEX_READ(trait, name, intrinsic, shape, parameters, arguments) \
    template <class T, cudaTextureReadMode Mode> \
    static __device__ __forceinline__ typename trait<T, Mode>::type \
    name(texture<T, cudaTextureType##shape, Mode> ref, NVCC_SHIM_TEX_LIST parameters) \
    { \
        typename trait<T, Mode>::type value; \
        NVCC_SHIM_TEX_INTRINSIC(intrinsic, &value, ref, NVCC_SHIM_TEX_LIST arguments); \
        return value; \
    }

/* The plain fetch of a shape, and its two forms for mipmaps. The intrinsics take a gradient that is
   a vector by its address, and then have a suffix. */
#define NVCC_SHIM_TEX_SHAPE(shape, parameters, arguments, gradient, pass, suffix) \
    NVCC_SHIM_TEX_READ(nvcc_shim_texel, tex##shape, "__itex" #shape, shape, parameters, arguments) \
    NVCC_SHIM_TEX_READ(nvcc_shim_texel, tex##shape##Lod, "__itex" #shape "Lod", shape, \
                       (NVCC_SHIM_TEX_LIST parameters, float level), (NVCC_SHIM_TEX_LIST arguments, level)) \
    NVCC_SHIM_TEX_READ(nvcc_shim_texel, tex##shape##Grad, "__itex" #shape "Grad" suffix, shape, \
                       (NVCC_SHIM_TEX_LIST parameters, gradient along_x, gradient along_y), \
                       (NVCC_SHIM_TEX_LIST arguments, pass along_x, pass along_y))

NVCC_SHIM_TEX_READ(nvcc_shim_texel, tex1Dfetch, "__itex1Dfetch", 1D, (int x), (x))
/* A channel that the type lacks counts as the first. */
NVCC_SHIM_TEX_READ(nvcc_shim_gathered, tex2Dgather, "__itex2Dgather", 2D, (float x, float y, int channel = 0),
                   (x, y, (unsigned)channel < 4 * sizeof(T) / sizeof(typename nvcc_shim_gathered<T, cudaReadModeElementType>::type) ? channel : 0))
NVCC_SHIM_TEX_SHAPE(1D, (float x), (x), float, , "")
NVCC_SHIM_TEX_SHAPE(2D, (float x, float y), (x, y), float2, &, "_v2")
NVCC_SHIM_TEX_SHAPE(3D, (float x, float y, float z), (x, y, z), float4, &, "_v2")
NVCC_SHIM_TEX_SHAPE(1DLayered, (float x, int layer), (x, layer), float, , "")
NVCC_SHIM_TEX_SHAPE(2DLayered, (float x, float y, int layer), (x, y, layer), float2, &, "_v2")
NVCC_SHIM_TEX_SHAPE(Cubemap, (float x, float y, float z), (x, y, z), float4, &, "_v2")
NVCC_SHIM_TEX_SHAPE(CubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer), float4, &, "_v2")
/* clang-format on */

#endif
