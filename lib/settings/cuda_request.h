// The value of `--cuda`: "auto", "12" or "12.8", and then "+curand" for each library.
#ifndef CUDA_REQUEST_H
#define CUDA_REQUEST_H

#include "settings/cuda_library.h"

typedef struct {
    int from, to; // the releases that will do; both 0 for auto
    CudaLibraries libraries;
} CudaRequest;

// `text` is in lower case. False if it has no meaning.
bool cuda_request_parse(const char *text, CudaRequest *request);

#endif
