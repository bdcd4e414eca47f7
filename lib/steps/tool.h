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
// Both in one.
Attempt tool_try(Strings argv);
// Passes on what it printed.
Ending tool_show(Attempt attempt);
Note tool_complaint(Attempt attempt);
// Writes what the step makes, to stdout for "-". A failure is reported.
Ending tool_write_output(const char *output, const char *text);
// These end the step on a failure, which they report. The first gives a path that no other step
// has.
const char *tool_new_file(const char *scratch, const char *name);
const char *tool_save(const char *scratch, const char *name, const char *text);
const char *tool_read(const char *path);

// What follows `prefix` in the first argument that has it; empty if none has.
const char *tool_value(Strings argv, const char *prefix);
// The argument after `option`; empty if there is none.
const char *tool_next(Strings argv, const char *option);
Strings tool_without(Strings argv, const char *option, size_t value_count);
Strings tool_replace(Strings argv, const char *old, const char *replacement);

#endif
