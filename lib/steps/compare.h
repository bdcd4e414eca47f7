// The survey for an nvcc whose steps cannot be reached, as before CUDA 11.2. It compares the output
// of `nvcc -E`, and can only let ordinary source pass, or refuse.
#ifndef COMPARE_H
#define COMPARE_H

#include "steps/steps.h"

// At most one result: a rerun or a refusal. `obstacle` says why there are no steps.
Results compare_source(const Decision *decision, const Runner *runner, NoteType obstacle);

#endif
