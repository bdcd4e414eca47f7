// `run --bind`: a private view of the file system in which a hard-coded nvcc is the shim.
#ifndef BIND_H
#define BIND_H

#include "build_tools/build_context.h"
#include "os/child.h"

// Wraps the child in bubblewrap. Returns NULL, or why it cannot.
const char *bind_wrap(Child *child, const BuildContext *context, const char *scratch);

// What bubblewrap starts: nvcc-shim --inside-bubblewrap REPORT BLOCKED-SIGNALS COMMAND...
#define BIND_INSIDE_COMMAND "--inside-bubblewrap"
_Noreturn void bind_run_inside(const char *self, Strings words);

#endif
