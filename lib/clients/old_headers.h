// The headers that give back what later toolkits removed: ours from compat/, and those that are
// made here from the toolkit's own. They are a folder of the toolkit-shaped directory.
#ifndef OLD_HEADERS_H
#define OLD_HEADERS_H

#include "base/text.h"
#include "machine/probe.h"

typedef struct {
    const char *folder; // NULL, with errno set, if it could not be written
    Strings search;     // what goes before all system headers; empty if the toolkit lacks nothing
} OldHeaders;

OldHeaders old_headers_ensure(const char *shaped_root, const Nvcc *nvcc, int seconds);
// The options that lead nvcc to them.
Strings old_headers_options(OldHeaders headers, bool with_device_functions);
// The environment edits that lead gcc, g++ and CMake to them.
Strings old_headers_variables(OldHeaders headers);

#endif
