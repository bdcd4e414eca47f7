// The macros by which source knows its target.
#ifndef MACROS_H
#define MACROS_H

#include "target/arch.h"

// As -D options, the way that a compiler of that release would give them if it had the arch.
Strings macros_for_arch(Arch arch, int version);

#endif
