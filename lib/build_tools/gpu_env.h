// The variables of clients that would stop, or choose a wrong target, before they call nvcc.
#ifndef GPU_ENV_H
#define GPU_ENV_H

#include "build_tools/build_context.h"

void gpu_env_add(Setup *setup, const BuildContext *context);

#endif
