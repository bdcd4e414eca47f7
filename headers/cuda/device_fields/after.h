/* The fields that CUDA 13 removed from cudaDeviceProp. Any file or library may have filled the
   struct, so each name is a macro that asks the driver about the GPU that the struct describes.

   That stops the compile if the project has something of its own with such a name. The next try
   then numbers every place where one of the names stands, and the compiler reports the numbers
   that cudaDeviceProp lacks. The last try defines those as NVCC_SHIM_IS_FIELD. */
#pragma GCC system_header
#ifdef __DRIVER_TYPES_H__
#include "read.h"

#undef NVCC_SHIM_FIELD
#if defined(NVCC_SHIM_PICK_NAMES)
#define NVCC_SHIM_FIELD(name, attribute)                                                           \
    NVCC_SHIM_CHOOSE(NVCC_SHIM_NUMBERED(__COUNTER__), NVCC_SHIM_KEEP, ~)(name, attribute)
#elif defined(NVCC_SHIM_NUMBER_NAMES)
#define NVCC_SHIM_FIELD(name, attribute) NVCC_SHIM_NUMBERED(__COUNTER__)
#else
#define NVCC_SHIM_FIELD NVCC_SHIM_ASK
#endif

#ifndef NVCC_SHIM_IS_FIELD
#define NVCC_SHIM_IS_FIELD ~, NVCC_SHIM_ASK
#define NVCC_SHIM_ASK(name, attribute) NVCC_SHIM_READ_FIELD(attribute)
#define NVCC_SHIM_KEEP(name, attribute) name
#define NVCC_SHIM_CHOOSE(number, keep, more) NVCC_SHIM_SECOND(number, keep, more)
#define NVCC_SHIM_SECOND(first, second, ...) second
#define NVCC_SHIM_NUMBERED(number) NVCC_SHIM_NAME_WITH(number)
#define NVCC_SHIM_NAME_WITH(number) nvcc_shim_name_##number

/* clang-format off */
#ifndef clockRate
#define clockRate NVCC_SHIM_FIELD(clockRate, cudaDevAttrClockRate)
#endif
#ifndef memoryClockRate
#define memoryClockRate NVCC_SHIM_FIELD(memoryClockRate, cudaDevAttrMemoryClockRate)
#endif
#ifndef computeMode
#define computeMode NVCC_SHIM_FIELD(computeMode, cudaDevAttrComputeMode)
#endif
#ifndef deviceOverlap
#define deviceOverlap NVCC_SHIM_FIELD(deviceOverlap, cudaDevAttrGpuOverlap)
#endif
#ifndef kernelExecTimeoutEnabled
#define kernelExecTimeoutEnabled NVCC_SHIM_FIELD(kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout)
#endif
#ifndef maxTexture1DLinear
#define maxTexture1DLinear NVCC_SHIM_FIELD(maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth)
#endif
#ifndef singleToDoublePrecisionPerfRatio
#define singleToDoublePrecisionPerfRatio NVCC_SHIM_FIELD(singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio)
#endif
#ifndef cooperativeMultiDeviceLaunch
#define cooperativeMultiDeviceLaunch NVCC_SHIM_FIELD(cooperativeMultiDeviceLaunch, cudaDevAttrReserved96)
#endif
/* clang-format on */
#endif
#endif
