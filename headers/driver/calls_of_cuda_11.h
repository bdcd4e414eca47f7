/* The driver calls whose parameters changed in CUDA 12. The driver still has the old forms, under
   the symbols named here. A call gets the old form if it has the old number of arguments. */
#pragma GCC system_header
#if defined(__cuda_cuda_h__) && !defined(NVCC_SHIM_CALLS_OF_CUDA_11_H)
#define NVCC_SHIM_CALLS_OF_CUDA_11_H

#include "../cuda/calls.h"

CUresult nvcc_shim_instantiate(CUgraphExec *, CUgraph, CUgraphNode *, char *,
                               size_t) __asm__("cuGraphInstantiate_v2");
CUresult nvcc_shim_update(CUgraphExec, CUgraph, CUgraphNode *,
                          CUgraphExecUpdateResult *) __asm__("cuGraphExecUpdate");
CUresult nvcc_shim_find(const char *, void **, int, cuuint64_t) __asm__("cuGetProcAddress");

#define NVCC_SHIM_INSTANTIATE(new_form, ...) nvcc_shim_instantiate(__VA_ARGS__)
#define NVCC_SHIM_UPDATE(new_form, ...) nvcc_shim_update(__VA_ARGS__)
#define NVCC_SHIM_FIND(new_form, ...) nvcc_shim_find(__VA_ARGS__)

/* cuda.h turns each name into a versioned one, so those are what is defined here. */
/* clang-format off */
#define cuGraphInstantiateWithFlags(...) NVCC_SHIM_IF_5(NVCC_SHIM_INSTANTIATE, cuGraphInstantiateWithFlags, __VA_ARGS__)
#define cuGraphExecUpdate_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_UPDATE, cuGraphExecUpdate_v2, __VA_ARGS__)
/* With per-thread streams, cuda.h has a macro of this name, and the old form stays missing. */
#ifndef cuGetProcAddress_v2
#define cuGetProcAddress_v2(...) NVCC_SHIM_IF_4(NVCC_SHIM_FIND, cuGetProcAddress_v2, __VA_ARGS__)
#endif
/* clang-format on */
#endif
