// The two calls by which CMake would find its way around the shim, or catch it out.
#ifndef CMAKE_RULES_H
#define CMAKE_RULES_H

#include "plan.h"
#include "process.h"

// Rule A. CMake asks nvcc for its toolkit, and from then on runs the nvcc in that one.
void cmake_answer_root_query(Strings argv, const char *self);

// Rule B. CMake 3.18 to 3.23 stop unless a verbose compile names exactly the requested targets.
bool cmake_checks_targets(const Plan *plan);
// That compile's output, made to name the request instead of the rewrite.
const char *cmake_expected_output(const Plan *plan, const char *output);
// Runs the job with that change to its stderr, and returns its wait status.
int cmake_run_target_check(const Plan *plan, Job job);

#endif
