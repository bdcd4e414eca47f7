/* Texture and surface references for C and C++ source, which had the structs and the C calls.
   It follows each of CUDA's own headers, so it has no guard. */
#pragma GCC system_header
#ifndef __CUDACC__

#if defined(__TEXTURE_TYPES_H__) || defined(__SURFACE_TYPES_H__)
#include "structs.h"
#endif

#ifdef __CUDA_RUNTIME_API_H__
#include "calls.h"
#include "launch.h"
#endif

#endif
