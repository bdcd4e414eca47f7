/* Texture and surface references for CUDA source. CUDA 12 removed only their declarations and the
   runtime's part: the compiler still emits them, and the driver still binds them. */
#pragma GCC system_header
#if defined(__CUDACC__) && !defined(NVCC_SHIM_TEXTURES_REFERENCES_H)
#define NVCC_SHIM_TEXTURES_REFERENCES_H

#include <cuda_runtime.h>

#include "classes.h"
#include "fetch.h"
#include "register.h"
#include "surface_access.h"

#endif
