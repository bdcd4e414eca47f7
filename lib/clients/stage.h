// What `run`, `env` and `path` have prepared for a build.
#ifndef STAGE_H
#define STAGE_H

#include "clients/shaped_dir.h"

typedef struct {
    Settings settings;
    Flags flags;
    Nvcc nvcc;
    const char *shim; // this program's absolute path
    ShapedDir directory;
    const char *command; // the program about to run, or NULL
    bool has_cache_behind;
} Stage;

// Variables for the build, and what the user should know about them.
typedef struct {
    Strings edits, remarks;
} Setup;

#endif
