// Runs nvcc once with this program in front of its steps, and collects what they report.
#ifndef STEPS_H
#define STEPS_H

#include "decision/outcome.h"
#include "steps/results.h"
#include "toolkits/locate.h"

typedef struct {
    const Located *located;
    const char *shim; // this program's absolute path, or NULL if that is unknown
    const Settings *settings;
    Job surroundings; // only its environment and its three streams count
} Runner;

typedef struct {
    Note problem; // why the steps cannot be put in place; nvcc has then not run
    Ending ending;
    Results results;
} StepsRun;

// With --run, the program is built but not started.
StepsRun steps_run(const Decision *decision, const Runner *runner);
// Has the steps compare the source for its archs, and nothing else. Nothing is printed or written.
StepsRun steps_survey(const Decision *decision, const Runner *runner);
// The job that runs the decision with none of our steps.
Job steps_plain_job(const Decision *decision, const Located *located);
// The job by which nvcc starts the program of --run and does nothing else. No arguments if there
// is none.
Job steps_job_to_start_program(const Decision *decision, const Nvcc *nvcc);

#endif
