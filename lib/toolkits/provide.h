// What `--cuda` and its setting ask for: a toolkit, and a g++ that its nvcc accepts.
#ifndef PROVIDE_H
#define PROVIDE_H

#include "toolkits/locate.h"

typedef struct {
    const char *problem; // why there is none, or NULL
    const char *remark;  // for the user, or NULL
} Provided;

// Whether the `cuda` setting chooses the toolkit, and not `nvcc`.
bool provide_is_asked(const Settings *settings);
// Replaces `located`. `command` is the one about to run, if any.
Provided provide_toolkit(Located *located, const Settings *settings, Strings command);
// The toolkit that `run` would take, among those that are installed. Returns a remark, or NULL.
const char *provide_preview(Located *located, const Settings *settings);
// If nvcc refuses its default compiler, leaves another for it in the toolkit-shaped directory at
// `root`; see HOST_FOLDER.
Provided provide_host_compiler(const Nvcc *nvcc, const char *root, int seconds);

#endif
