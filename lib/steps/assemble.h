// The stand-ins of the rule "Assemble". Each runs the real tool's step, and the same step again
// with the newer tools for a twin of its output. Only the first can fail the build.
#ifndef ASSEMBLE_H
#define ASSEMBLE_H

#include "os/process.h"
#include "steps/assignment.h"

Ending assemble_ptxas(const Assignment *assignment, Strings argv);
Ending assemble_nvlink(const Assignment *assignment, Strings argv);
Ending assemble_fatbinary(const Assignment *assignment, Strings argv);

#endif
