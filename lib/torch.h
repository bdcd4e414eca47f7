// Torch refuses a target that it does not know before it ever calls nvcc.
#ifndef TORCH_H
#define TORCH_H

#include "arch.h"

#define TORCH_LIST_VARIABLE "TORCH_CUDA_ARCH_LIST"

typedef struct {
    const char *release; // "2.1.0+cu118"; NULL if there is no torch
    int version;
    int cuda_version; // 0 for a CPU build
} Torch;

// The first torch in a Python's module directories.
Torch torch_find(Strings directories);
// A value for the variable that this torch accepts, or NULL if it accepts things as they are.
// `list` is the current value, empty if unset; torch then asks the `gpus`.
const char *torch_repair_list(int version, const char *list, Numbers gpus);

#endif
