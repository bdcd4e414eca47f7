// Runs a command of gcc, g++ or clang in the loop of repairs.
#ifndef HOST_TRIES_H
#define HOST_TRIES_H

#include "repair/loop.h"

typedef struct {
    Job compiler; // starts the compiler, with no arguments yet
    Strings arguments;
    const char *toolkit_dir; // the root of the toolkit-shaped directory, or NULL
    int seconds;
} HostCommand;

// False for a question, such as --version, which no repair can follow.
bool host_tries_are_of_use(Strings arguments);
// A refusal is among the result's `repairs`.
Tried host_tries_run(HostCommand command);

#endif
