// What the library does in place of some NVRTC functions. `real` is the function that the program
// meant to call. A process may hold several NVRTCs, and `real` also tells which one this is.
#ifndef NVRTC_H
#define NVRTC_H

#include "objects.h"

#include <stddef.h>

enum { NVRTC_SUCCESS = 0, NVRTC_INVALID_OPTION = 5, NVRTC_INTERNAL_ERROR = 11 };

// Notes whether the source could depend on the arch.
int nvrtc_create(Function real, void **program, const char *source, const char *name, int count,
                 const char *const *headers, const char *const *names);
// If the target is refused, compiles again for the one that the shim names.
int nvrtc_compile(Function real, void *program, int count, const char *const *options);
// These give the PTX under the name of the target that was asked for.
int nvrtc_ptx_size(Function real, void *program, size_t *size);
int nvrtc_ptx(Function real, void *program, char *ptx);
// These give PTX where a cubin was asked for and only PTX could serve the GPU.
int nvrtc_cubin_size(Function real, void *program, size_t *size);
int nvrtc_cubin(Function real, void *program, char *cubin);
int nvrtc_destroy(Function real, void **program);

#endif
