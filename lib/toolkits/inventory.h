// Looks through the machine for CUDA tools.
#ifndef INVENTORY_H
#define INVENTORY_H

#include "base/text.h"

// Every different file of that name: on PATH, in the usual toolkit places, in the active conda
// environment, in the wheels among a Python's module directories, and in what --cuda has installed.
Strings inventory_find(const char *program, Strings module_directories);

#endif
