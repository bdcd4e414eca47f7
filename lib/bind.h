// `run --bind`: a private view of the file system in which a hard-coded nvcc is the shim.
#ifndef BIND_H
#define BIND_H

#include "locate.h"
#include "process.h"

// Wraps the job in bubblewrap. Its files go into `scratch`. Returns NULL, or why it cannot.
const char *bind_wrap(Job *job, const Nvcc *chosen, const char *shim, const char *scratch,
                      const Settings *settings);

#endif
