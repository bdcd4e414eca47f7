// Picks the nvcc command out of a line of a build log.
#ifndef PASTED_COMMAND_H
#define PASTED_COMMAND_H

#include "base/text.h"

enum { PASTED_COMMAND_LIMIT = 256 << 10 }; // in bytes

typedef struct {
    const char *nvcc; // as the line names it; NULL if it has only arguments
    Strings arguments;
    const char *directory; // where a `cd` before it leads, or NULL
    Strings variables;     // the NAME=VALUE words before it
    bool is_message;       // no command, but something that nvcc printed
} PastedCommand;

// `words` is a command that a shell has split, or one word that holds the whole line, or several
// lines. Quotes are read as a shell would, and Python's ['a', 'b'] too; nothing is expanded or run.
PastedCommand pasted_command_read(Strings words);
// Whether the word is the name of a file that nvcc compiles or links.
bool pasted_command_is_input(const char *word);

#endif
