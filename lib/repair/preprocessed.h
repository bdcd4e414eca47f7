// A source file of a failed command, as the preprocessor reads it for the host.
#ifndef PREPROCESSED_H
#define PREPROCESSED_H

#include "os/file.h"
#include "repair/command.h"

typedef struct {
    const char *file, *text;
    int number;
    size_t files_before; // how many of Preprocessed.files had been opened
} OwnLine;

typedef struct {
    Ending ending;
    File messages;
    bool is_whole;       // it may be, despite an #error
    LIST(OwnLine) lines; // the project's own that are not empty, with #define and #undef
    Strings files;       // in the order in which they were first opened
    Strings forced;      // those of them that Additions.forced brought
} Preprocessed;

// Runs the preprocessor with the options of the command and of `additions`. Writes no file.
Preprocessed preprocessed_read(const FailedCommand *command, const Additions *additions,
                               const char *source, Job surroundings);

#endif
