/* What all repaired files of a process share. Every file has its own copy of the code, so there is
   no library to link. This and the other host headers are both C and C++98. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_STATE_H
#define NVCC_SHIM_TEXTURES_STATE_H

#include <pthread.h>

#include "structs.h"

#define NVCC_SHIM_TEX_LOCAL static __inline__ __attribute__((unused))

/* Gives one of the runtime's functions a body that replaces calls in this file. The function's
   address is still the runtime's, and NVCC_SHIM_TEX_REAL calls through it. */
#define NVCC_SHIM_TEX_HOOK extern __inline__ __attribute__((gnu_inline, always_inline))
#define NVCC_SHIM_TEX_REAL(real, function) __typeof__(&function) volatile real = &function

/* The driver's CUarray_format, and how many channels have it. */
struct nvcc_shim_tex_format {
    int type, channels;
};

/* A reference in one context. Each device has a context, and cudaDeviceReset makes a new one. */
struct nvcc_shim_tex_binding {
    struct nvcc_shim_tex_binding *next;
    void *context;
    unsigned long long context_id;
    void *handle; /* CUtexref or CUsurfref; null if the compiler dropped an unused reference */
    size_t alignment, pitch_alignment;
    int is_bound, is_array, has_fields;
    size_t offset;
    struct nvcc_shim_tex_format format;
    struct nvcc_shim_tex_fields fields; /* as the driver last got them, if has_fields */
};

/* A reference in one file's device code. A static member of a template has one for each file. */
struct nvcc_shim_tex_reference {
    struct nvcc_shim_tex_reference *next;
    const void *variable;
    const char *device_name;
    cudaError_t (*find_kernel)(cudaFunction_t *); /* any kernel of the same module */
    int is_surface, reads_normalized;
    struct nvcc_shim_tex_binding *bindings;
};

struct nvcc_shim_tex_state {
    pthread_mutex_t lock;
    struct nvcc_shim_tex_reference *references;
};

/* An error that the runtime holds under another code. See errors.h. */
struct nvcc_shim_tex_error {
    cudaError_t held, meant;
};

/* Visible, so that a program can bind a texture of its shared library. Change the numbers in the
   names with the layout of any struct above, since objects of different releases may be linked. */
#define NVCC_SHIM_TEX_SHARED __attribute__((weak, visibility("default")))
NVCC_SHIM_TEX_SHARED struct nvcc_shim_tex_state nvcc_shim_tex_state_1 = {PTHREAD_MUTEX_INITIALIZER,
                                                                         0};
NVCC_SHIM_TEX_SHARED __thread struct nvcc_shim_tex_error nvcc_shim_tex_error_1 = {cudaSuccess,
                                                                                  cudaSuccess};

/* Takes the lock, and returns the first reference. */
NVCC_SHIM_TEX_LOCAL struct nvcc_shim_tex_reference *nvcc_shim_tex_lock(void)
{
    pthread_mutex_lock(&nvcc_shim_tex_state_1.lock);
    return nvcc_shim_tex_state_1.references;
}

NVCC_SHIM_TEX_LOCAL void nvcc_shim_tex_unlock(void)
{
    pthread_mutex_unlock(&nvcc_shim_tex_state_1.lock);
}

#endif
