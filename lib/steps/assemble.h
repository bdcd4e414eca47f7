// In front of ptxas and nvlink. Each runs the real tool's step, and for the rule "Assemble" the
// same step again with the newer tool. Only the first can fail the build.
#ifndef ASSEMBLE_H
#define ASSEMBLE_H

#include "os/process.h"
#include "steps/assignment.h"

Ending assemble_ptxas(const Assignment *assignment, Strings argv);
Ending assemble_nvlink(const Assignment *assignment, Strings argv);

#endif
