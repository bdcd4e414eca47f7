// Build folders that releases before 0.4 configured may name files of the toolkit-shaped directory
// that no longer do their work. Such a build stops, and says to configure again.
#ifndef OLD_FOLDERS_H
#define OLD_FOLDERS_H

#include "base/text.h"

// Why the program must stop if `self` is one of 0.3's links to a host compiler, or else NULL.
const char *old_folders_link_problem(const char *self);
// Makes 0.2's toolchain file below `root`, if there is one, stop CMake.
void old_folders_close_toolchain(const char *root);

#endif
