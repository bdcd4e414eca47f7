// Looks through the machine for CUDA tools.
#ifndef INVENTORY_H
#define INVENTORY_H

#include "base/text.h"

// Every different file of that name: on PATH, in the usual toolkit places, in the active conda
// environment, and in the wheels among a Python's module directories.
Strings inventory_find(const char *program, Strings module_directories);

#endif
