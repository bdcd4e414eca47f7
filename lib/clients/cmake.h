// The calls by which CMake would find its way around the shim, or catch it out.
#ifndef CMAKE_H
#define CMAKE_H

#include "decision/outcome.h"
#include "os/process.h"
#include "settings/settings.h"

// CMake asks nvcc for its toolkit. Answers first where nvcc's own answer would not do.
void cmake_answer_root_query(Strings argv, const char *self);

// CMake 3.18 to 3.23 stop unless a verbose compile names exactly the requested targets.
bool cmake_checks_targets(const Decision *decision);
// Runs the job and makes its stderr name the request instead of the rewrite.
Ending cmake_run_target_check(const Decision *decision, Job job);

// CMake learns what `native` means by running a program. The decision's edits, and those that make
// it print the named GPUs.
Edits cmake_edits_for_native(const Decision *decision, const Settings *settings);

#endif
