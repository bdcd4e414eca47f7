// The active Python, looked at without importing any of its packages.
#ifndef PYTHON_H
#define PYTHON_H

#include "base/text.h"

// The interpreter of `command` if that is a python, a pip or uv, else the first on PATH, else NULL.
const char *python_for(const char *command);
// Its module search path, without the working directory.
Strings python_module_directories(const char *python, int seconds);

typedef struct {
    const char *release; // "2.1.0+cu118"; NULL if there is no torch
    int version;
    int cuda_version; // 0 for a CPU build
    const char *directory;
} Torch;

// The first torch in a Python's module directories.
Torch python_find_torch(Strings directories);

#endif
