// Which source is the project's own, and what can be learned from it without a compiler.
#ifndef PROJECT_FILES_H
#define PROJECT_FILES_H

#include "repair/command.h"

// False for a header of the system, the toolkit or a library in config/library_headers.yaml.
bool project_files_include(const char *path);
// The same for the file at the place of an error. False if it names no file.
bool project_files_have_place(const char *place);
// Whether `text` is in the command's sources, or in a header of the project that they name.
bool project_files_mention(const FailedCommand *command, const char *text);
// The first place from `from` on at which `name` is a whole word of the text that starts at `text`.
const char *project_files_find_word(const char *text, const char *from, const char *name);

#endif
