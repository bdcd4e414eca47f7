// The toolkit-shaped directory: a real toolkit, with the shim as its bin/nvcc. Build tools take
// nvcc's grandparent for the toolkit, so the shim cannot stand on PATH alone.
#ifndef SHAPED_DIR_H
#define SHAPED_DIR_H

#include "settings/flags.h"
#include "toolkits/probe.h"

typedef struct {
    const char *root; // its bin goes on PATH. NULL, with errno set, if it could not be made
    const char *home; // for CUDA_HOME
    bool is_temporary;
} ShapedDir;

// Creates or repairs the directory for this compiler and these flags. `shim` is an absolute path.
ShapedDir shaped_dir_ensure(const Nvcc *nvcc, Flags flags, const char *shim, int seconds);
// Where directories go if the home cannot hold them. NULL, with errno set, if there is no such
// place.
const char *shaped_dir_temporary_parent(void);
// Whether `directory` is the bin of such a directory.
bool shaped_dir_is_bin(const char *directory);

#endif
