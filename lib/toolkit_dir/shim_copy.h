// The copies of the shim in a toolkit-shaped directory. A link would lead `readlink -f` out of the
// directory, and would break when the shim that made it is removed.
#ifndef SHIM_COPY_H
#define SHIM_COPY_H

#include "base/text.h"

// Puts the shim into `bin`, unless a newer one is there. False, with errno set, if it cannot.
bool shim_copy_install(const char *bin, const char *shim);
// Whether the shim in `bin` is a Linux program for another processor than `shim`.
bool shim_copy_is_for_other_processor(const char *bin, const char *shim);

#endif
