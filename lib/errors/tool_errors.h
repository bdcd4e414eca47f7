// The errors in what a compiler or a linker has printed. config/compiler_errors.yaml has their
// formats.
#ifndef TOOL_ERRORS_H
#define TOOL_ERRORS_H

#include "base/text.h"

typedef struct {
    const char *line;    // without colours
    const char *place;   // the file and line, or the tool
    const char *message; // with every kind of quote as '
    // What the message says is missing; empty if it does not.
    const char *name, *scope, *file;
    const char *details; // the lines below it: the quoted source and the notes
} ToolError;

typedef LIST(ToolError) ToolErrors;

// Warnings, notes and the source lines that a compiler quotes are passed over.
ToolErrors tool_errors_in(const char *output);
// The warnings of gcc and clang, in the same form.
ToolErrors tool_warnings_in(const char *output);
// The errors on lines that have no colours.
ToolErrors tool_errors_on(Strings lines);
// Whether one of `patterns`, such as "cub::Max cudaThread*", matches the name that the error
// misses.
bool tool_error_misses(const ToolError *error, const char *patterns);
// The file in a place such as "a.c:1:2" or "a.cu(1)". NULL if it names no line of a file.
const char *tool_error_source_file(const char *place);
// Whether the line at `place` is source that a compiler quotes.
bool tool_errors_is_quoted(Strings lines, size_t place);
// The text without a terminal's escape sequences.
const char *tool_errors_without_colours(const char *text);

#endif
