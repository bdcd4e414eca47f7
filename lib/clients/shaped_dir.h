// The toolkit-shaped directory: links to a real toolkit, with the shim as its bin/nvcc. Build
// tools take nvcc's grandparent for the toolkit, so the shim cannot stand on PATH alone.
#ifndef SHAPED_DIR_H
#define SHAPED_DIR_H

#include "machine/probe.h"

// Creates or repairs the directory for this compiler and returns it. NULL, with errno set, if
// neither the data directory nor the temporary one can be written. `shim` is an absolute path.
const char *shaped_dir_ensure(const Nvcc *nvcc, const char *shim, int seconds);
// Whether it has the headers and libraries that a build tool would look for in it.
bool shaped_dir_is_complete(const char *shaped_dir);
// Whether `directory` is the bin of such a directory.
bool shaped_dir_is_bin(const char *directory);

#endif
