// `run --bind`: a private view of the file system in which a hard-coded nvcc is the shim.
#ifndef BIND_H
#define BIND_H

#include "machine/probe.h"
#include "os/child.h"
#include "settings/settings.h"

// Wraps the child in bubblewrap. Its files go into `scratch`. Returns NULL, or why it cannot.
const char *bind_wrap(Child *child, const Nvcc *chosen, const char *shim, const char *scratch,
                      const Settings *settings);

// What bubblewrap starts. Returns only if these are not the arguments that bind_wrap gave it.
void bind_run_inside(Strings arguments);

#endif
