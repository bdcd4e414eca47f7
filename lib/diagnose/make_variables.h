// Finds the variables by which a Makefile names a toolkit, since make's command line overrides
// them.
#ifndef MAKE_VARIABLES_H
#define MAKE_VARIABLES_H

#include "base/text.h"

// The arguments, such as CUDA=/usr/local/cuda, that move each path below `old_root` to `new_root`.
// None unless `command` is a make, or is empty and this folder has a Makefile.
Strings make_variables_moved(Strings command, const char *old_root, const char *new_root);

#endif
