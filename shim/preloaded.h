// `run` on a machine with no nvcc.
#ifndef PRELOADED_H
#define PRELOADED_H

#include "build_tools/build_context.h"

// Returns only if the arguments are none of those commands.
// `run` on a machine with no nvcc, where a program may still use NVRTC, or an nvcc of its own.
// Returns only if the library would not be preloaded.
void preloaded_run_without_nvcc(const BuildContext *context, Strings command);

#endif
