// Runs an nvcc command and waits for it: in the loop of repairs, or once if compat is off.
#ifndef NVCC_TRIES_H
#define NVCC_TRIES_H

#include "repair/loop.h"
#include "steps/build.h"

typedef struct {
    Build build;
    const char *started_as; // the path by which the build called nvcc
    int messages_to;        // where nvcc's stderr goes; 0 for ours
} NvccCommand;

typedef struct {
    Ending ending;
    Decision decision; // of the try that was shown, as it was built
} NvccTried;

// Whether it is one of the small compiles by which a project asks what the toolkit has.
bool nvcc_tries_is_probe(const Request *request);
// Whether a repair could follow a failure of this command.
bool nvcc_tries_are_of_use(const Decision *decision, const Settings *settings);
NvccTried nvcc_tries_run(NvccCommand command);

#endif
