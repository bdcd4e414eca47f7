// Finds a header of the project that is there, but not where the command looks for it.
#ifndef LOST_HEADERS_H
#define LOST_HEADERS_H

#include "repair/command.h"

// torch's ninja build runs in a folder of its own, where a relative -I of setup.py leads nowhere.
// These are the folders that were meant. None unless one of them has the `missing` header.
Strings lost_headers_beside_setup(const FailedCommand *command, const char *missing);
// For an #include in another letter case, as Windows and macOS allow: a new folder below `scratch`
// in which that spelling leads to the file. NULL unless just one file can be meant.
const char *lost_headers_in_other_case(const FailedCommand *command, const ToolError *error,
                                       const char *scratch);

#endif
