// Has `run --fit` load the library of preload/ into every program of a build. docs/clients.md says
// what the library does there.
#ifndef PRELOAD_H
#define PRELOAD_H

#include "build_tools/build_context.h"
#include "os/process.h"

// nvcc-shim --start COMMAND...
#define PRELOAD_START_COMMAND "--start"

// Never on a system that the library is not built for, such as macOS.
bool preload_is_wanted(const Settings *settings);
// Writes the library, and adds the variables that load it, or a remark on why it cannot be loaded.
// The context need not have a toolkit.
void preload_add(Setup *setup, const BuildContext *context);
// The same job, started by a process that has the library, if the job's variables load it. The
// command may itself be a compiler, or a program that cannot load the library.
Job preload_wrap(Job job);

#endif
