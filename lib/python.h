// The active Python, looked at without importing any of its packages.
#ifndef PYTHON_H
#define PYTHON_H

#include "text.h"

// The interpreter of `command` if that is a python or a pip, else the first on PATH, else NULL.
const char *python_for(const char *command);
// Its module search path, without the working directory.
Strings python_module_directories(const char *python, int seconds);

#endif
