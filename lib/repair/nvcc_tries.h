// Runs an nvcc command and waits for it: in the loop of repairs, or once if compat is off.
#ifndef NVCC_TRIES_H
#define NVCC_TRIES_H

#include "repair/loop.h"
#include "toolkits/locate.h"

typedef struct {
    Facts facts;
    const Located *located;
    const char *shim; // this program's absolute path, or NULL
    int messages_to;  // where nvcc's stderr goes; 0 for ours
} NvccCommand;

typedef struct {
    Ending ending;
    Decision decision; // of the try that was shown, as it was built
} NvccTried;

// Whether a repair could follow a failure of this command.
bool nvcc_tries_are_of_use(const Decision *decision, const Settings *settings);
NvccTried nvcc_tries_run(NvccCommand command);
// The job that runs the decision as it is, with no stand-ins.
Job nvcc_tries_plain_job(const Decision *decision, const Located *located);

#endif
