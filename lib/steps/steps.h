// Runs nvcc with our stand-ins among its steps, and learns what they achieved.
#ifndef STEPS_H
#define STEPS_H

#include "decision/outcome.h"
#include "os/process.h"
#include "toolkits/probe.h"

// How running a decision went.
typedef struct {
    Ending ending;
    Steps taken; // only the steps that were really taken
} Built;

// `shim` is this program's absolute path, or NULL if that is unknown. With --run, the program is
// built but not started. Of `surroundings`, only the environment and the three streams count.
Built steps_run(const Decision *decision, const Nvcc *nvcc, const char *shim, int seconds,
                Job surroundings);
// The job by which nvcc starts that program and does nothing else. No arguments if there is none.
Job steps_job_to_start_program(const Decision *decision, const Nvcc *nvcc);

#endif
