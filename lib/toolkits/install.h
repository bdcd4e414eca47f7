// Installs a toolkit, its libraries or a g++ into the store. Each says first what it will fetch,
// and returns NULL or the problem. A signal ends the program, once what was begun is removed.
#ifndef INSTALL_H
#define INSTALL_H

#include "settings/cuda_library.h"
#include "toolkits/probe.h"

// Adds the libraries if the release is in the store already.
const char *install_toolkit(int version, CudaLibraries libraries, int seconds, Nvcc *nvcc);
// The newest g++ that is not after `major`.
const char *install_gxx(int major, const char **gxx);

// For pip: `parts` such as "nvcc,cccl", in the versions that belong to that release.
const char *install_wheel_requirement(const char *parts, int version);

#endif
