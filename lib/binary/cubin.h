// Machine code for one GPU, in an ELF file.
// The kernels and variables that the host can reach in it, sorted. None if it cannot be read.
#ifndef CUBIN_H
#define CUBIN_H

#include "base/text.h"

Strings cubin_exports(const char *path);

#endif
