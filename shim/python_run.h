// What `run --fit` does after a command of pip or uv.
#ifndef PYTHON_RUN_H
#define PYTHON_RUN_H

#include "os/file.h"
#include "settings/settings.h"

// The command to run once more after that failed output, which has been announced; or none.
Strings python_run_again(Strings command, File output, const Settings *settings);
// Names each wheel with device code that came from their cache. `start` is a file's time.
void python_run_report_cached(Strings command, int64_t start, const Settings *settings);

#endif
