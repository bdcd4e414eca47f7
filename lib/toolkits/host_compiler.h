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
// `asked` is NULL for nvcc's default.
bool host_compiler_is_refused(const Nvcc *nvcc, const char *asked);
// The newest on PATH that nvcc accepts, else one that --cuda has installed, else NULL.
const char *host_compiler_accepted(const Nvcc *nvcc);
// The newest major release of gcc that the toolkit's own check lets pass, or 0.
int host_compiler_newest_gcc(const Nvcc *nvcc, int seconds);
// The one to use in the place of `asked`, which is NULL for nvcc's default. NULL if nvcc can use
// that, or none. With `is_unchecked`, nvcc has been told not to mind the version.
const char *host_compiler_replacement(const Nvcc *nvcc, const char *asked, bool is_unchecked);

#endif
