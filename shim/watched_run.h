// Runs the command of `run`, and sees as much of its output as does the command no harm.
#ifndef WATCHED_RUN_H
#define WATCHED_RUN_H

#include "os/child.h"
#include "os/file.h"

typedef struct {
    Ending ending;
    bool has_failed; // of its own accord
    File output;     // if it has failed
    bool is_unseen;  // it had the terminal, so the output is only that of its failed compiles
} Watched;

// Whether the command installs or configures, and so starts no program of the user's.
bool watched_run_is_installer(Strings command);
// `child` starts `command`. `scratch` is a folder of ours.
Watched watched_run(Child child, Strings command, const char *scratch);

#endif
