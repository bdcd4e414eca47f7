// Chooses the CUDA release to advise, where the one in use cannot build the source.
#ifndef OTHER_TOOLKIT_H
#define OTHER_TOOLKIT_H

#include "diagnose/situation.h"

// A value for NVCC_SHIM_NVCC that suits the GPU, the driver and torch, or NULL. Its release is
// between `from` and `to`, where 0 is no limit.
const char *other_toolkit_choose(Case of, int from, int to);

#endif
