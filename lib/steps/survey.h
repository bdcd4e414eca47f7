// Compares one source file for the archs of its passes, and settles what each pass reads.
#ifndef SURVEY_H
#define SURVEY_H

#include "os/process.h"
#include "steps/preprocess.h"

typedef struct {
    // As in the assignment, but `view` is what is read, `newer` has only the targets that get PTX,
    // and a pass that is not needed is not built.
    Passes passes;
    Strings headers;     // those that only some views include
    const char *list;    // the value of __CUDA_ARCH_LIST__
    bool names_old_arch; // the text for a removed target is its own, and so is the name of its PTX
    bool reads_ptx_version; // by itself or through CUB
    bool is_pinned;         // its arch must be the one that the other files of its device link have
} Survey;

// Surveys the command's source, unless an earlier step has. If the ending is a failure, a rerun or
// a refusal has been recorded, and nvcc must stop.
Ending survey_of(const Assignment *assignment, const PreprocessCommand *command, Survey *survey);
// What to try if the pass does not compile as it is read; RERUN_NONE if nothing is left.
Rerun survey_after_failure(const Assignment *assignment, const Survey *survey, const Pass *pass);
bool survey_may_use_own_arch(const Assignment *assignment, const Survey *survey, const Pass *pass);
// The arch whose text nvcc's own file for the pass holds.
Arch survey_main_view(const Pass *pass);

#endif
