// What this program does when nvcc calls it as ptxas, nvlink or fatbinary (see native.h): the real
// tool's step, and the same step again for each native target. Only the first can fail the build.
#ifndef STAND_IN_H
#define STAND_IN_H

#include "assembler.h"

#define STAND_IN_NAMES "ptxas nvlink fatbinary"
// In the scratch directory: a line "TARGET REASON" for each native step that failed.
#define STAND_IN_FAILURES "failures"

typedef struct {
    const char *scratch; // holds the stand-ins and their files
    const char *path;    // the PATH on which the real tools are
    Assembler assembler;
    Images images;          // as in Plan.assembled
    const char *final_step; // for --cubin, the tool whose output becomes the native cubin
} Assignment;

// The environment edits that hand the assignment to the stand-ins.
Strings stand_in_environment(const Assignment *assignment);
bool stand_in_is_called(const char *program_name);
// Returns a wait status.
int stand_in_run(const char *tool, Strings arguments);

#endif
