// What the front end has made of one pass of one source file, for the steps that come after it.
#ifndef COMPILED_H
#define COMPILED_H

#include "steps/assignment.h"

typedef struct {
    Image image;
    const char *path;
} ImageFile;

typedef LIST(ImageFile) ImageFiles;

typedef struct {
    Arch pass;
    const char *ptx;
    ImageFiles added; // PTX for newer targets, ascending, and then the SASS that is assembled
    bool is_dropped;  // only `added` counts
    bool lacks_lto;
    Arch old_name;             // for its PTX; number 0 to keep the pass's own
    bool has_old_target;       // so ptxas's warnings about old instructions are untrue
    Rerun rerun_after_failure; // if ptxas refuses it
} Compiled;

// `file` is one that nvcc will name to a later step.
bool compiled_save(const Assignment *assignment, const char *file, Compiled compiled);
bool compiled_load(const Assignment *assignment, const char *file, Compiled *compiled);

#endif
