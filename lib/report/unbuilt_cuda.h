// Many projects leave out their CUDA half, and say nothing, when they see no GPU or no CUDA.
#ifndef UNBUILT_CUDA_H
#define UNBUILT_CUDA_H

#include "base/text.h"

// For a build that never called nvcc, and began at the file time `start`: a .cu file below the
// working directory that it left out. NULL unless the build made every object file there and none
// of them uses CUDA, since a rebuild and a program for the driver API need no nvcc.
const char *unbuilt_cuda_source(int64_t start);

#endif
