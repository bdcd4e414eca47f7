// A build's output as its tools printed it, without what a terminal, an editor or a CI service
// added.
#ifndef LOG_LINES_H
#define LOG_LINES_H

#include "os/file.h"

enum { LOG_LINE_LIMIT = 500000 };

// The part that log_lines reads.
File log_lines_tail(File log);
// A command that goes on over several lines is one line, and so is a paragraph of CMake's errors.
// CMake's warnings and empty lines are left out.
Strings log_lines(File log);

#endif
