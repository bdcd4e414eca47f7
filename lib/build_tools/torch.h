// What each release of torch accepts. Torch refuses a target that it does not know before it ever
// calls nvcc.
#ifndef TORCH_H
#define TORCH_H

#include "target/gpus.h"

#define TORCH_LIST_VARIABLE "TORCH_CUDA_ARCH_LIST"
#define TORCH_LIST_EXAMPLE "7.5;8.0+PTX"

// The version of the last release in config/torch.yaml.
int torch_newest_known(void);
// Whether torch would ask the GPUs, given the value of the variable.
bool torch_detects_gpus(int version, const char *list);
// The value that builds for these GPUs; NULL for a torch that is too old to read one.
const char *torch_list_for(int version, Numbers gpus);
// A value for the variable that this torch accepts. NULL if it accepts things as they are, or if an
// entry has no clear meaning. `list` is the current value, empty if unset; torch then asks the
// `gpus`.
const char *torch_repair_list(int version, const char *list, Numbers gpus);

typedef struct {
    const char *unreadable; // the first entry with no clear meaning, or NULL
    const char *list;       // with the GPUs in the place of such entries; NULL if there is no GPU
} TorchGuess;

TorchGuess torch_guess_list(int version, const char *list, Numbers gpus);

// Whether torch itself asks this NVRTC for a lower target when the GPU is too new for it.
bool torch_lowers_nvrtc_target(int version, int nvrtc_version);
// The pip command for a torch that runs on the GPUs and builds extensions with that toolkit, which
// is 0 for any. NULL if there is none.
const char *torch_install_command(int toolkit_version, const Gpus *gpus);

#endif
