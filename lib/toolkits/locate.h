// Finds the real nvcc.
#ifndef LOCATE_H
#define LOCATE_H

#include "os/process.h"
#include "settings/settings.h"
#include "toolkits/probe.h"
#include "toolkits/shaped_link.h"

// In a toolkit-shaped directory that --cuda made: the host compiler, for nvcc alone.
#define HOST_FOLDER "nvcc-shim.host"

typedef struct {
    const Settings *settings;
    const char *self;  // the path by which the shim was started, or NULL
    const char *named; // a compiler that comes before all others, or NULL
    bool homes_first;  // try CUDA_HOME and CUDA_PATH before PATH, as torch does
    bool skip_probe;   // do not run it; its toolkit may then stay unknown
} Search;

typedef enum {
    LOCATE_FOUND,
    LOCATE_NOTHING,
    LOCATE_ONLY_A_LOOP, // a wrapper that calls the shim again
    LOCATE_BAD_SETTING,
    LOCATE_GONE, // that of the toolkit-shaped directory
} LocateFailure;

typedef struct {
    Nvcc nvcc;
    const char *launcher; // ccache or sccache, if the `nvcc` setting names a link to one
    const char *found_by; // "PATH", "CUDA_HOME", the origin of the setting, ...
    ShapedLink own;       // the toolkit-shaped directory that `self` is in
    LocateFailure failure;
} Located;

// Probes what it finds, unless told not to.
Located locate(Search search);
// The same search, as typing `nvcc` here would start it if that is the shim.
Search locate_as_typed(Search search);
// The job that runs the compiler, through its launcher if it has one.
Job locate_job(const Located *located, Strings arguments, Strings environment);

// The compiler at `path`. False for anything else: nothing, the shim, or a link to a cache.
bool locate_at(const char *path, int seconds, Nvcc *nvcc);
// Whether running `path` starts a copy of the shim.
bool locate_is_shim(const char *path);

#endif
