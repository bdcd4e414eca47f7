// A failed command as the repairs see it, and what the repairs have added to it.
#ifndef REPAIR_COMMAND_H
#define REPAIR_COMMAND_H

#include "decision/outcome.h"
#include "os/process.h"
#include "repair/repair.h"
#include "toolkits/probe.h"

typedef struct {
    Job compiler;  // starts the compiler, with no arguments yet
    Strings words; // its arguments, with those in options files
    const char *dialect;
    bool links;
    const Decision *decision; // of nvcc's first try; NULL for a host compiler
    const Nvcc *nvcc;
    const char *toolkit_dir; // the root of the toolkit-shaped directory, or NULL
    int seconds;
} FailedCommand;

typedef struct {
    Strings ids;            // of the repairs that have been considered
    Strings early, late;    // options for before and after the command's own
    Strings dropped;        // patterns of the arguments to leave out
    const char *dialect;    // NULL to keep the command's
    bool is_dialect_raised; // so that it is not lowered again
    Changes changes;        // of an nvcc command; the notes are for any command
} Additions;

#endif
