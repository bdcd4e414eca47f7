// The stand-ins of the rule "Old scheduling". ptxas and the driver keep the threads of a warp in
// step for PTX whose .target is below sm_70, even where nvcc itself no longer makes such PTX.
#ifndef SCHEDULING_H
#define SCHEDULING_H

#include "os/process.h"
#include "steps/assignment.h"

// Runs the front end, and lowers the .target of its PTX if ptxas takes it so.
Ending scheduling_cicc(const Assignment *assignment, Strings argv);
// Runs ptxas. If it fails on lowered PTX after all, the PTX is put back and it runs again.
Ending scheduling_ptxas(const Assignment *assignment, Strings argv);

#endif
