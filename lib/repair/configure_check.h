// Tells the small compiles by which a project asks what the system has. They are meant to be able
// to fail: with a removed name supplied, the project would take its old branch.
#ifndef CONFIGURE_CHECK_H
#define CONFIGURE_CHECK_H

#include "repair/command.h"

// By the files that it names alone. `words` are its arguments, and `directory` is where it runs.
bool configure_check_is(Strings words, const char *directory);
// Also by who runs it, and how.
CheckKind configure_check_kind(const FailedCommand *command);

#endif
