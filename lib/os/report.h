// Messages to the user. Stdout belongs to the compiler, so they go to stderr.
#ifndef REPORT_H
#define REPORT_H

#include "base/text.h"

// Writes "nvcc-shim: MESSAGE" as one line in one call, so that parallel jobs do not interleave.
void report(const char *format, ...) PRINTF_LIKE(1);

#endif
