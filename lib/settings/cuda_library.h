// The libraries that `--cuda` adds on request, from config/installs.yaml.
#ifndef CUDA_LIBRARY_H
#define CUDA_LIBRARY_H

#include "base/text.h"

typedef struct {
    char name[12], conda[20], megabytes[8], header[20], kin[20];
} CudaLibrary;

typedef LIST(CudaLibrary) CudaLibraries;

CudaLibraries cuda_library_all(void);
// NULL if there is none.
const CudaLibrary *cuda_library_named(const char *name);
const CudaLibrary *cuda_library_with_header(const char *header);
Strings cuda_library_names(CudaLibraries libraries);

#endif
