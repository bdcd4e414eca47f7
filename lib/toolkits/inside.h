// Keeps the shim out of the programs that a compiler starts itself.
#ifndef INSIDE_H
#define INSIDE_H

#include "base/text.h"

// The environment edits for a compiler that the shim starts.
Strings inside_edits(void);
// The entries of LD_PRELOAD, but for our library.
Strings inside_other_preloads(void);

#endif
