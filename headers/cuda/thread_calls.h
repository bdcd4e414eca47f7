/* The cudaThread functions, which were other names for cudaDevice functions. */
#if defined(__CUDA_RUNTIME_API_H__) && CUDART_VERSION >= 13000 && !defined(NVCC_SHIM_THREAD_CALLS_H)
#define NVCC_SHIM_THREAD_CALLS_H
#pragma GCC system_header

#include "calls.h"

#ifdef __cplusplus
extern "C++" {
#endif

/* clang-format off */
#ifndef cudaThreadSynchronize
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
#endif
#ifndef cudaThreadExit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadExit(void) { return cudaDeviceReset(); }
#endif
#ifndef cudaThreadSetLimit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value)
{ return cudaDeviceSetLimit(limit, value); }
#endif
#ifndef cudaThreadGetLimit
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit)
{ return cudaDeviceGetLimit(value, limit); }
#endif
#ifndef cudaThreadSetCacheConfig
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache config)
{ return cudaDeviceSetCacheConfig(config); }
#endif
#ifndef cudaThreadGetCacheConfig
NVCC_SHIM_UNLESS_OWN cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *config)
{ return cudaDeviceGetCacheConfig(config); }
#endif
/* These did something only on GPUs without doubles. */
#ifndef cudaSetDoubleForDevice
NVCC_SHIM_UNLESS_OWN cudaError_t cudaSetDoubleForDevice(double *value) { return (void)value, cudaSuccess; }
#endif
#ifndef cudaSetDoubleForHost
NVCC_SHIM_UNLESS_OWN cudaError_t cudaSetDoubleForHost(double *value) { return (void)value, cudaSuccess; }
#endif
/* clang-format on */

#ifdef __cplusplus
}
#endif
#endif
