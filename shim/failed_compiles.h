// `run` leaves a terminal to its command, and so cannot read the errors that appear there. Each
// compile that goes through the shim then keeps its own errors for `run`.
#ifndef FAILED_COMPILES_H
#define FAILED_COMPILES_H

#include "os/file.h"

// Returns the edits that make compiles keep their errors in a new file at `path`.
Strings failed_compiles_begin(const char *path);
// Under such a `run`, starts this program again with `argv`, keeps what it prints if it fails, and
// exits as it did. Otherwise returns.
void failed_compiles_watch(const char *self, Strings argv);

#endif
