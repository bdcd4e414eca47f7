// In front of the host compiler, whose preprocessor is the first step for each source file.
#ifndef CPP_STEP_H
#define CPP_STEP_H

#include "os/process.h"
#include "steps/preprocess.h"

// Gives nvcc the text that the survey has chosen for the pass.
Ending cpp_step_run(const Assignment *assignment, PreprocessCommand command);
// The command that has written that file. False if no step of ours saw it.
bool cpp_step_recall(const Assignment *assignment, const char *output, PreprocessCommand *command);

#endif
