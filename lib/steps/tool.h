// One of nvcc's steps, as a stand-in sees it: a program and its arguments.
#ifndef TOOL_H
#define TOOL_H

#include "notes/note.h"
#include "os/file.h"
#include "os/process.h"

// A run of a tool, with its output held back until we know whether it counts.
typedef struct {
    ProcessId process;
    int log;
    Ending ending;
    const char *output;
} Attempt;

Ending tool_run(Strings argv);
Attempt tool_begin(Strings argv);
Attempt tool_finish(Attempt attempt);
// Passes on what it printed.
Ending tool_show(Attempt attempt);
Note tool_complaint(Attempt attempt);
// Writes what the step makes, to stdout for "-". A failure is reported.
Ending tool_write_output(const char *output, File contents);

// What follows `prefix` in the first argument that has it; empty if none has.
const char *tool_value(Strings argv, const char *prefix);
// The argument after `option`; empty if there is none.
const char *tool_next(Strings argv, const char *option);
Strings tool_replace(Strings argv, const char *old, const char *replacement);

#endif
