// Turns a plan into the arguments and environment of the real nvcc. No user's file is edited: a
// variable or options file that held a target is spelled out as arguments instead.
#ifndef RENDER_H
#define RENDER_H

#include "plan.h"

typedef struct {
    Words words;
    Strings environment; // edits, as in environment.h
} Rendering;

// `argv` is what the request was parsed from; it is the result unless the plan rewrites.
Rendering render(const Plan *plan, Strings argv);
Strings render_arguments(Rendering rendering);
// The same for exec, which limits their size: a long run of words from an options file goes back
// into one, a nameless file that nvcc opens as /dev/fd/N.
Strings render_arguments_to_fit(Rendering rendering);

#endif
