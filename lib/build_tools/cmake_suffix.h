// A target such as 120f, which an older CMake refuses, though it can build for it.
#ifndef CMAKE_SUFFIX_H
#define CMAKE_SUFFIX_H

#include "build_tools/build_context.h"
#include "os/file.h"

// The command for a second try, if `command` is a cmake whose `output` shows that refusal. It tells
// the user.
Strings cmake_suffix_run_again(Strings command, File output, const BuildContext *context);

#endif
