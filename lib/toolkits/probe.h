// Finds out what one file named nvcc is and what it supports, once for each version of that file.
#ifndef PROBE_H
#define PROBE_H

#include "nvcc/option.h"
#include "os/capture.h"

// Lists the wrappers that a call has come through, so that one which leads back here is skipped.
#define VIA_VARIABLE "_NVCC_SHIM_VIA"
// In the script that `run --bind` mounts over a compiler, the compiler's other name follows this.
#define BOUND_MARKER "# nvcc-shim keeps the compiler at "

typedef struct {
    const char *path; // its argv[0], from which nvcc finds its headers and tools
    const char *file; // what to exec; differs only under `run --bind`
    bool is_shim;
    bool is_wrapper;    // a script or launcher in front of the compiler
    const char *behind; // the compiler that a wrapper starts; empty if unknown or no wrapper
    Toolkit toolkit;
    const char *value_options; // as in NvccSyntax
    const char *host_folder;   // goes first on its PATH; NULL for none
} Nvcc;

// `seconds` limits each run of nvcc. With 0 it is not run, and `toolkit` may stay unknown.
Nvcc probe_nvcc(const char *path, int seconds);

// Whether the file is a copy of the shim, of any release. Nothing is remembered.
bool probe_is_shim(const char *path);
NvccSyntax probe_syntax(const Nvcc *nvcc);
// Runs it quietly, with edits to its `environment` and without the flags in the two variables.
Answer probe_ask(const Nvcc *nvcc, Strings arguments, Strings environment, int seconds);
// The variables that its profile sets, given `options` and edits to its `environment`, as
// environment edits.
Strings probe_profile(const Nvcc *nvcc, Strings options, Strings environment, int seconds);

// The edit that records a call through the wrapper at `path`.
const char *probe_via_edit(const char *path);
// How many times this call has already come through it.
size_t probe_times_via(const char *path);

#endif
