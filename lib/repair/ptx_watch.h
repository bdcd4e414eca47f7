// Two kinds of source need the old warp scheduling, and yet compile with no error. The watcher
// stands in front of nvcc's device front end, changes nothing, and makes such a compile fail with
// an error for which the table has a repair.
#ifndef PTX_WATCH_H
#define PTX_WATCH_H

#include "decision/outcome.h"

// The options that put the watcher in place; none if this command needs no watching.
Strings ptx_watch_options(const Decision *decision, const char *shim);
// Returns only if these are not the watcher's arguments.
void ptx_watch_run(Strings arguments);

#endif
