/* Makes our errors reach cudaGetLastError. The runtime has no call to set its last error, so we
   make a call that fails. Files that were not repaired then see the error too. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_ERRORS_H
#define NVCC_SHIM_TEXTURES_ERRORS_H

#include "state.h"

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_peek(void)
{
    NVCC_SHIM_TEX_REAL(peek, cudaPeekAtLastError);
    return peek();
}

/* Asks for a texture object that has the same fault, or for a symbol that does not exist. */
NVCC_SHIM_TEX_LOCAL void nvcc_shim_tex_provoke(cudaError_t error)
{
    struct cudaResourceDesc memory;
    struct cudaTextureDesc sampling;
    cudaTextureObject_t never_made;
    size_t size;

    __builtin_memset(&memory, 0, sizeof memory);
    __builtin_memset(&sampling, 0, sizeof sampling);
    memory.resType = cudaResourceTypeLinear;
    memory.res.linear.desc.x = error == cudaErrorInvalidChannelDescriptor ? 1 : 32;
    if (error == cudaErrorInvalidFilterSetting)
        sampling.filterMode = cudaFilterModeLinear;
    if (error == cudaErrorInvalidNormSetting)
        sampling.readMode = cudaReadModeNormalizedFloat;

    if (error == cudaErrorInvalidValue)
        cudaGetDeviceCount(0);
    else if (error == cudaErrorInvalidChannelDescriptor || error == cudaErrorInvalidFilterSetting ||
             error == cudaErrorInvalidNormSetting)
        cudaCreateTextureObject(&never_made, &memory, &sampling, 0);
    else
        cudaGetSymbolSize(&size, (const void *)&size);
}

/* Ends each of our calls, and returns its argument. */
NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_report(cudaError_t error)
{
    if (error == cudaSuccess)
        return error;
    if (nvcc_shim_tex_peek() != error)
        nvcc_shim_tex_provoke(error);
    nvcc_shim_tex_error_1.held = nvcc_shim_tex_peek();
    nvcc_shim_tex_error_1.meant = error;
    return error;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_last_error(int forget)
{
    NVCC_SHIM_TEX_REAL(take, cudaGetLastError);
    struct nvcc_shim_tex_error ours = nvcc_shim_tex_error_1;
    cudaError_t held = forget ? take() : nvcc_shim_tex_peek();

    if (forget || held != ours.held)
        nvcc_shim_tex_error_1.held = nvcc_shim_tex_error_1.meant = cudaSuccess;
    return held == ours.held ? ours.meant : held;
}

#ifndef __CUDA_ARCH__
NVCC_SHIM_TEX_HOOK cudaError_t cudaGetLastError(void)
{
    return nvcc_shim_tex_last_error(1);
}

NVCC_SHIM_TEX_HOOK cudaError_t cudaPeekAtLastError(void)
{
    return nvcc_shim_tex_last_error(0);
}
#endif

#endif
