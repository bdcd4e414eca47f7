// What the steps report back to the shim.
#ifndef RESULTS_H
#define RESULTS_H

#include "os/process.h"
#include "steps/assignment.h"

typedef enum {
    RESULT_REACHED,     // nvcc has called a step with source
    RESULT_NEEDS_STEPS, // of a survey: nvcc alone would build another program
    RESULT_RERUN,       // `number` is the Rerun with which to run nvcc again
    RESULT_REFUSAL,     // `note` says why nothing is built
    RESULT_NOTE,        // for the user

    // As in ImageChanges.
    RESULT_ADDED_PTX,
    RESULT_DROPPED_PASS, // the source of `image`
    RESULT_RENAMED,      // the source of `image` is packed as its code
    RESULT_LACKS_LTO,

    // About the target in `number`.
    RESULT_ASSEMBLED,     // as `image`
    RESULT_NOT_ASSEMBLED, // for the reason in `note`
    RESULT_NOTHING_TO_ASSEMBLE,
} ResultType;

typedef struct {
    ResultType type;
    int number;
    Image image;
    Note note;
} Result;

typedef LIST(Result) Results;

void results_add(const Assignment *assignment, Result result);
// These two also give the ending with which the step stops nvcc.
Ending results_rerun(const Assignment *assignment, Rerun rerun);
Ending results_refuse(const Assignment *assignment, Note why);

Results results_read(const char *scratch);
// The first of that type, or NULL.
const Result *results_find(Results results, ResultType type);

#endif
