// Runs cicc, nvcc's front end for device code, on the text of any view.
#ifndef FRONT_END_H
#define FRONT_END_H

#include "steps/preprocess.h"
#include "steps/tool.h"

typedef struct {
    const Assignment *assignment;
    Strings argv;
    Arch pass;
    const char *input;
    const char *ptx_output, *lto_output; // as nvcc names them; empty if it wants none
    bool has_command;                    // whether other views can be had
    PreprocessCommand command;
    const char *list;
    bool supplies_shuffles;
} FrontEnd;

typedef struct {
    Attempt attempt;
    const char *source; // preprocessed
    const char *ptx;    // NULL if it has failed, or was not wanted
} FrontEndRun;

// False if the command is not understood.
bool front_end_read(const Assignment *assignment, Strings argv, FrontEnd *front_end);
// As nvcc meant it, on its own input, which holds the text for `view`.
FrontEndRun front_end_run_main(const FrontEnd *front_end, Arch view);
// PTX alone. The kernels' stubs for host code are written again only `with_stubs`.
FrontEndRun front_end_run_other(const FrontEnd *front_end, Arch view, bool with_stubs);
// Where the project's text differs for the two, or NULL.
const char *front_end_difference(const FrontEnd *front_end, Arch left, Arch right);

#endif
