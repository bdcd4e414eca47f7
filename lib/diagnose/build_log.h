// Finds the errors in the output of a build, and the commands that they came from.
#ifndef BUILD_LOG_H
#define BUILD_LOG_H

#include "diagnose/findings.h"
#include "diagnose/pasted_command.h"
#include "os/file.h"

enum { LOG_BYTE_LIMIT = 64 << 20 };

// The start of the line with which a failed `run` begins its advice.
#define RUN_HAS_FAILED "the command failed (exit status "

typedef struct {
    Strings lines;
    const char *folded; // all of them, as sign_fold gives it
    Findings findings;
    bool has_error, has_compiler_error;
    bool has_real_error; // more than a line that follows every failure
    size_t first_error;  // a compiler's or a linker's, or else another program's
    bool is_torch_build;
    const char *run_flags; // as in "--fit --gpu 9.0"; NULL unless the log is of a failed `run`
} BuildLog;

// `cuda_version` is that of the build, or 0.
BuildLog build_log_read(File text, int cuda_version);
// The call of nvcc that is nearest to the line at `place`; without arguments if there is none.
PastedCommand build_log_command(const BuildLog *log, size_t place);
// The nvcc of the call that is nearest to the first error, as the log names it, or "".
const char *build_log_nvcc(const BuildLog *log);
// The CUDA release that CMake says it has found, or 0.
int build_log_cuda_version(const BuildLog *log);

#endif
