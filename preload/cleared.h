// Follows a build into an environment that it has cleared, as SCons does.
#ifndef CLEARED_H
#define CLEARED_H

#include <stdbool.h>

// The most entries that cleared_restore adds.
enum { CLEARED_ADDED_LIMIT = 48 };

// The LD_PRELOAD that this process started with, if `environment` has lost all of our variables and
// the `run` that set them still lasts. NULL otherwise: a daemon may go on to serve other builds.
const char *cleared_first_preloads(char *const *environment);
// Adds to the list, which must have room, those of our variables that it lacks.
void cleared_restore(char **environment);

#endif
