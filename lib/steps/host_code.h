// The host's half of the rule "Old scheduling". The driver gives a lowered .target as a kernel's
// ptxVersion. CUB takes that for the kernel's __CUDA_ARCH__ and chooses its launches by it, so host
// code must be told the real one.
#ifndef HOST_CODE_H
#define HOST_CODE_H

#include "os/process.h"
#include "steps/assignment.h"

// A C expression: the virtual arch behind whichever of `images` the driver has loaded.
const char *host_code_source_arch(Images images);
// Runs the host's front end, and puts that into its output if it reads a ptxVersion.
Ending host_code_cudafe(const Assignment *assignment, Strings argv);

#endif
