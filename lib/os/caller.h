// The program that asked for this process, perhaps through a shell, and what it does with our
// output. Where the system does not say, the texts are empty and the rest is false.
#ifndef CALLER_H
#define CALLER_H

#include "base/text.h"

typedef struct {
    const char *program;  // the name of the nearest ancestor that is no shell and no ccache
    Strings scripts;      // of the shells between: a file's name, or the command after -c
    bool reads_output;    // it gave the command a pipe of its own for stdout
    bool discards_errors; // our stderr is /dev/null, and its own is not
} Caller;

Caller caller_find(void);

#endif
