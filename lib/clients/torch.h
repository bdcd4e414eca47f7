// Torch refuses a target that it does not know before it ever calls nvcc.
#ifndef TORCH_H
#define TORCH_H

#include "target/arch.h"

#define TORCH_LIST_VARIABLE "TORCH_CUDA_ARCH_LIST"

// Whether torch would ask the GPUs, given the value of the variable.
bool torch_detects_gpus(int version, const char *list);
// The value that builds for these GPUs; NULL for a torch that is too old to read one.
const char *torch_list_for(int version, Numbers gpus);
// A value for the variable that this torch accepts, or NULL if it accepts things as they are.
// `list` is the current value, empty if unset; torch then asks the `gpus`.
const char *torch_repair_list(int version, const char *list, Numbers gpus);

#endif
