// In front of cicc: makes the PTX of each view that the survey has chosen for one pass.
#ifndef CICC_STEP_H
#define CICC_STEP_H

#include "os/process.h"
#include "steps/assignment.h"

Ending cicc_step_run(const Assignment *assignment, Strings argv);

#endif
