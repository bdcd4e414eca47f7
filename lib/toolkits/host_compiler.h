// Whether nvcc can use a host compiler. Asking it beats a table of versions: the limit is in the
// toolkit's headers, which distributions patch.
#ifndef HOST_COMPILER_H
#define HOST_COMPILER_H

#include "base/text.h"
#include "toolkits/probe.h"

// A whole compile: a toolkit may pass the version check and still choke on the system's headers.
#define HOST_COMPILER_TRIAL "-c -x cu /dev/null -o"
enum { HOST_COMPILER_SECONDS = 120 };

// The names of those on PATH, newest first.
Strings host_compiler_candidates(void);
// The one to use in the place of `asked`, which is NULL for nvcc's default. NULL if nvcc can use
// that, or none. With `is_unchecked`, nvcc has been told not to mind the version.
const char *host_compiler_replacement(const Nvcc *nvcc, const char *asked, bool is_unchecked);

#endif
