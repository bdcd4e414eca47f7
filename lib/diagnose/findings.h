// Matches the lines of a log against the rows of config/errors/.
#ifndef FINDINGS_H
#define FINDINGS_H

#include "diagnose/known_error.h"
#include "errors/tool_errors.h"

// Stands for the file of an error that was pasted without it.
#define NO_PLACE "-"

// A line that a tool said about a failure: no warning, and no quoted source.
typedef struct {
    size_t place;           // in the log
    const char *text;       // without the name of the file that it is about
    const ToolError *error; // NULL unless it has the form of a compiler's or a linker's error
} Message;

typedef LIST(Message) Messages;

typedef struct {
    const KnownError *error;
    size_t place;
    const char *name, *what, *release; // empty if it has none
    const char *id;                    // the row's, unless a repair has its own
} Finding;

typedef LIST(Finding) Findings;

// The first for each row, in the order of the log and then of the table. `folded` is the whole log.
Findings findings_in(Messages messages, const char *folded, int cuda_version);

#endif
