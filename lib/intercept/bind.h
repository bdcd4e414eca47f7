// `run --bind`: a private view of the file system in which a hard-coded nvcc is the shim.
#ifndef BIND_H
#define BIND_H

#include "build_tools/build_context.h"
#include "os/child.h"

// Wraps the child in bubblewrap. Returns NULL, or why it cannot.
const char *bind_wrap(Child *child, const BuildContext *context, const char *scratch);
// What bubblewrap starts. Returns only if these are not the arguments that bind_wrap gave it.
void bind_run_inside(Strings arguments);

#endif
