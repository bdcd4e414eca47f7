// Finds the kernels that an #if has left with nothing to do.
#ifndef PTX_KERNELS_H
#define PTX_KERNELS_H

#include "base/text.h"

// Those that only return or trap. CUB's own empty kernel does not count.
Strings kernels_empty(const char *ptx);
// Those that are empty in `ptx`, and have work in `other`.
Strings kernels_emptied(const char *ptx, const char *other);
// The named kernels trap where they returned.
const char *kernels_trapping(const char *ptx, Strings names);

#endif
