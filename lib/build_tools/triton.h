// Triton brings a ptxas of its own, which may not know the GPU.
#ifndef TRITON_H
#define TRITON_H

#include "build_tools/build_context.h"
#include "target/gpus.h"

// Points the Triton among a Python's `modules` to a ptxas that works, if the one in use does not.
void triton_add_ptxas(Setup *setup, Strings modules, const Gpus *gpus, int seconds);

#endif
