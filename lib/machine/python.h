// The active Python, looked at without importing any of its packages.
#ifndef PYTHON_H
#define PYTHON_H

#include "target/arch.h"

// The interpreter of `command` if that is a python, a pip or uv, else the first on PATH, else NULL.
const char *python_of_command(Strings command);
// The value of the option with one of `names` in a command of pip or uv, or NULL.
const char *python_option(Strings command, const char *names);
// Its module search path, without the working directory.
Strings python_module_directories(const char *python, int seconds);

typedef struct {
    const char *directory; // NULL if there is no such package
    const char *release;   // the __version__ in its __init__.py, or empty
} Package;

// The first package of that name in a Python's module directories.
Package python_find_package(Strings directories, const char *name);

typedef struct {
    const char *release; // "2.1.0+cu118"; NULL if there is no torch
    int version;
    int cuda_version; // 0 for a CPU build
    const char *directory;
} Torch;

// The first torch in a Python's module directories.
Torch python_find_torch(Strings directories);
// The releases of the NVRTC libraries that pip or conda installed there.
Numbers python_nvrtc_releases(Strings directories);

#endif
