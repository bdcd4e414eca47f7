// The headers of CUDA's libraries in the NVIDIA wheels of the build's Python, as torch brings them.
#ifndef WHEEL_HEADERS_H
#define WHEEL_HEADERS_H

#include "toolkits/probe.h"

// The Python of the command under `run`, which need not be the first on PATH.
#define PYTHON_VARIABLE "_NVCC_SHIM_PYTHON"

// The include folders of the wheels for the toolkit's major release, if one of them has `header`.
// They must come after the toolkit's, since they may hold another release's cuda_runtime.h.
Strings wheel_headers_for(const char *header, const Nvcc *nvcc);

#endif
