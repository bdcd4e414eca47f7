// The toolkit-shaped directory: links to a real toolkit, with the shim as its bin/nvcc. Build
// tools take nvcc's grandparent for the toolkit, so the shim cannot stand on PATH alone.
#ifndef OVERLAY_H
#define OVERLAY_H

#include "probe.h"

// Creates or repairs the directory for this compiler and returns it. NULL, with errno set, if
// neither the data directory nor the temporary one can be written. `shim` is an absolute path.
const char *overlay_ensure(const Nvcc *nvcc, const char *shim, int seconds);
// Whether it has the headers and libraries that a build tool would look for in it.
bool overlay_is_complete(const char *overlay);
// Whether `directory` is the bin of such a directory.
bool overlay_is_bin(const char *directory);

#endif
