// What `run`, `env` and `path` have prepared for a build.
#ifndef BUILD_CONTEXT_H
#define BUILD_CONTEXT_H

#include "toolkit_dir/shaped_dir.h"

typedef struct {
    Settings settings;
    Flags flags;
    Nvcc nvcc;
    const char *shim; // this program's absolute path
    ShapedDir directory;
    const char *command; // the program about to run, or NULL
    const char *python;  // the one that the build uses, or NULL
} BuildContext;

// Variables for the build, and what the user should know about them.
typedef struct {
    Strings edits, remarks;
} Setup;

#endif
