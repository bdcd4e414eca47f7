// Rule 8, the running half. nvcc runs as usual, but finds stand-ins for ptxas, nvlink and
// fatbinary first on its PATH. It would put its own first, so it runs without its profile, and gets
// the profile's variables from us.
#ifndef NATIVE_H
#define NATIVE_H

#include "decision.h"
#include "probe.h"
#include "process.h"

// Runs the job, and returns its wait status. Native images that could not be made are withdrawn
// from the plan. `shim` is this program's absolute path, or NULL if that is unknown.
int native_run(Decision *decision, const Nvcc *nvcc, Job job, const char *shim, int seconds);

#endif
