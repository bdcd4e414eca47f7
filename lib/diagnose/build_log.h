// Finds the errors in the output of a build, and the commands that they came from.
#ifndef BUILD_LOG_H
#define BUILD_LOG_H

#include "diagnose/pasted_command.h"
#include "errors/tool_errors.h"
#include "os/file.h"

enum { LOG_BYTE_LIMIT = 64 << 20 };

// A line that a tool said about a failure: no warning, and no quoted source.
typedef struct {
    size_t place;              // in the log
    const char *text, *folded; // without the name of the file that it is about
    const char *folded_line;
    const ToolError *error; // NULL unless it has the form of a compiler's or a linker's error
} Message;

typedef LIST(Message) Messages;

typedef struct {
    Strings lines, folded; // the second as sign_fold gives them
    Strings own_lines;     // the shim's, without its name; they are not among `lines`
    // The lines that may be given a cause. Of a compiler's errors that is only the first, since
    // the others may follow from it.
    Messages suspects;
    bool has_error;
    bool has_real_error; // more than a line that follows every failure
    size_t first_error;  // a compiler's or a linker's, or else another program's
    bool is_torch_build;
    const char *nvcc; // of the call that is nearest to the first error, as the log names it, or ""
    int cuda_version; // that CMake says it has found, or 0
} BuildLog;

BuildLog build_log_read(File text);
// The log as if its first error went on in the next line, after `joint`. A terminal or a web page
// may have wrapped it.
BuildLog build_log_unwrapped(BuildLog log, const char *joint);
// The call of nvcc that is nearest to the line at `place`; without arguments if there is none.
PastedCommand build_log_command(const BuildLog *log, size_t place);

#endif
