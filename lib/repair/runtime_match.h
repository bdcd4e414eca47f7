// CUDA 13 gave old symbols, such as cudaGetDeviceProperties, new layouts and parameters. So a link
// that mixes the headers of one major release with the runtime of another can pass, and go wrong.
// Each function returns NULL, or a sentence about such a mix that a repair is part of.
#ifndef RUNTIME_MATCH_H
#define RUNTIME_MATCH_H

#include "repair/command.h"

// Of objects that headers/system/mark_release.h has marked.
const char *runtime_match_objects(const FailedCommand *command);
// Of a command that is about to get the toolkit's headers.
const char *runtime_match_our_headers(const FailedCommand *command);
// Of a link that is about to get the toolkit's libraries.
const char *runtime_match_our_libraries(const FailedCommand *command);

#endif
