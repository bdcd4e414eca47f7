// The text of a PTX module.
#ifndef PTX_H
#define PTX_H

#include "os/file.h"

// The number in its .target line; 0 if it has none.
int ptx_target(File ptx);
// Whether it has a shuffle or a vote without .sync, which targets from sm_70 lack.
bool ptx_has_old_instructions(File ptx);
// Whether a function passes values through volatile shared memory, and never synchronizes its warp.
bool ptx_counts_on_lock_step(File ptx);
// With that plain target in its place.
File ptx_with_target(File ptx, int number);

#endif
