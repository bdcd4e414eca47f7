// Finds the real nvcc.
#ifndef LOCATE_H
#define LOCATE_H

#include "probe.h"
#include "settings.h"

// In a toolkit-shaped directory, the symlink that names its compiler.
#define OVERLAY_LINK "nvcc-shim.compiler"

typedef struct {
    const Settings *settings;
    const char *self; // the path by which this program was started, or NULL
    bool homes_first; // try CUDA_HOME and CUDA_PATH before PATH, as torch does
    bool skip_probe;  // do not run it; its toolkit may then stay unknown
} Search;

typedef struct {
    Nvcc nvcc;
    const char *launcher; // ccache or sccache, if the `nvcc` setting names a link to one
    const char *found_by; // "PATH", "CUDA_HOME", the origin of the setting, ...
    const char *error;    // NULL if one was found
} Located;

// Probes what it finds, unless told not to. Applies max_arch to the toolkit.
Located locate(Search search);

// The compiler at `path`. False for anything else: nothing, the shim, or a link to a cache.
bool locate_at(const char *path, int seconds, Nvcc *nvcc);
// The toolkit-shaped directory whose bin/nvcc is `program`, or is linked to by it; else NULL.
const char *locate_overlay(const char *program);
// Whether running `path` starts a copy of the shim.
bool locate_is_shim(const char *path);

#endif
