/* surf2Dread, surf2Dwrite and their kin. A surface has no format, so any type of the right size can
   be read and written. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_SURFACE_ACCESS_H
#define NVCC_SHIM_TEXTURES_SURFACE_ACCESS_H

#include "fetch.h"

/* clang-format off */
#define NVCC_SHIM_SURF_FITS(T) (sizeof(T) <= 16 && (sizeof(T) & (sizeof(T) - 1)) == 0)
#if __cplusplus >= 201103L
#define NVCC_SHIM_SURF_CHECK(T) \
    static_assert(NVCC_SHIM_SURF_FITS(T), "nvcc-shim: a surface is read and written 1, 2, 4, 8 or 16 bytes at a time")
#else
#define NVCC_SHIM_SURF_CHECK(T) (void)sizeof(char[NVCC_SHIM_SURF_FITS(T) ? 1 : -1])
#endif

/* The size is nearly always a constant, so one case remains. */
#define NVCC_SHIM_SURF_BY_SIZE(access, ...) \
    switch (size) { \
    case 1: access(unsigned char, __VA_ARGS__) break; \
    case 2: access(unsigned short, __VA_ARGS__) break; \
    case 4: access(unsigned, __VA_ARGS__) break; \
    case 8: access(uint2, __VA_ARGS__) break; \
    case 16: access(uint4, __VA_ARGS__) break; \
    }
#define NVCC_SHIM_SURF_LOAD(Bits, intrinsic, ...) { \
        Bits bits; \
        NVCC_SHIM_TEX_INTRINSIC(intrinsic, &bits, ref, __VA_ARGS__, edges); \
        memcpy((void *)value, &bits, sizeof bits); \
    }
#define NVCC_SHIM_SURF_STORE(Bits, intrinsic, ...) { \
        Bits bits = {0}; \
        memcpy(&bits, (const void *)&value, sizeof value < sizeof bits ? sizeof value : sizeof bits); \
        NVCC_SHIM_TEX_INTRINSIC(intrinsic, &bits, ref, __VA_ARGS__, edges); \
    }

#define NVCC_SHIM_SURF_FORM template <class T> static __device__ __forceinline__
#define NVCC_SHIM_SURF_AT(shape, parameters) \
    surface<void, cudaSurfaceType##shape> ref, NVCC_SHIM_TEX_LIST parameters
#define NVCC_SHIM_SURF_EDGES cudaSurfaceBoundaryMode edges = cudaBoundaryModeTrap

#define NVCC_SHIM_SURF_SHAPE(shape, parameters, ...) \
    NVCC_SHIM_SURF_FORM void surf##shape##read(T *value, NVCC_SHIM_SURF_AT(shape, parameters), int size, NVCC_SHIM_SURF_EDGES) \
    { \
        NVCC_SHIM_SURF_BY_SIZE(NVCC_SHIM_SURF_LOAD, "__isurf" #shape "read", __VA_ARGS__) \
    } \
    NVCC_SHIM_SURF_FORM T surf##shape##read(NVCC_SHIM_SURF_AT(shape, parameters), NVCC_SHIM_SURF_EDGES) \
    { \
        NVCC_SHIM_SURF_CHECK(T); \
        T value; \
        surf##shape##read(&value, ref, __VA_ARGS__, (int)sizeof value, edges); \
        return value; \
    } \
    NVCC_SHIM_SURF_FORM void surf##shape##read(T *value, NVCC_SHIM_SURF_AT(shape, parameters), NVCC_SHIM_SURF_EDGES) \
    { \
        *value = surf##shape##read<T>(ref, __VA_ARGS__, edges); \
    } \
    NVCC_SHIM_SURF_FORM void surf##shape##write(T value, NVCC_SHIM_SURF_AT(shape, parameters), int size, NVCC_SHIM_SURF_EDGES) \
    { \
        NVCC_SHIM_SURF_BY_SIZE(NVCC_SHIM_SURF_STORE, "__isurf" #shape "write_v2", __VA_ARGS__) \
    } \
    NVCC_SHIM_SURF_FORM void surf##shape##write(T value, NVCC_SHIM_SURF_AT(shape, parameters), NVCC_SHIM_SURF_EDGES) \
    { \
        NVCC_SHIM_SURF_CHECK(T); \
        surf##shape##write(value, ref, __VA_ARGS__, (int)sizeof value, edges); \
    }

NVCC_SHIM_SURF_SHAPE(1D, (int x), x)
NVCC_SHIM_SURF_SHAPE(2D, (int x, int y), x, y)
NVCC_SHIM_SURF_SHAPE(3D, (int x, int y, int z), x, y, z)
NVCC_SHIM_SURF_SHAPE(1DLayered, (int x, int layer), x, layer)
NVCC_SHIM_SURF_SHAPE(2DLayered, (int x, int y, int layer), x, y, layer)
NVCC_SHIM_SURF_SHAPE(Cubemap, (int x, int y, int face), x, y, face)
NVCC_SHIM_SURF_SHAPE(CubemapLayered, (int x, int y, int layer_and_face), x, y, layer_and_face)
/* clang-format on */

#endif
