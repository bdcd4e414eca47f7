// Commands of pip and uv that build packages.
#ifndef PYTHON_INSTALL_H
#define PYTHON_INSTALL_H

#include "base/text.h"

// The shell command that puts `packages` into the Python that `command` fills.
const char *python_install_command(Strings command, const char *packages);

// The same command without build isolation, if that cures the failure in `output`: the isolated
// build lacked torch, and the command's own Python has it. Else none.
Strings python_install_without_isolation(Strings command, const char *output, int seconds);

typedef struct {
    const char *path;    // in the cache
    const char *options; // that make the command build it again
} CachedWheel;

typedef LIST(CachedWheel) CachedWheels;

// The wheels that pip or uv built before `start`, a file's time, and `command` installed after it.
CachedWheels python_install_cached_wheels(Strings command, int64_t start, int seconds);

#endif
