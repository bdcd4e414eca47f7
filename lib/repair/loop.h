// The one loop of `compat: on`, for nvcc and the host compilers: run the command as it is, and if
// it fails, run it again with the repairs that its errors call for.
#ifndef LOOP_H
#define LOOP_H

#include "repair/command.h"

typedef struct {
    void *self; // for the two functions
    Strings inputs;
    // Runs one try in `surroundings`; see process_in.
    Ending (*run)(void *self, const Additions *additions, Job surroundings);
    // Only called after a failure, so that a command which passes pays for nothing.
    FailedCommand (*describe)(void *self);
    int messages_to; // where the shown try's stderr goes; 0 for ours
} Compilation;

typedef struct {
    Ending ending;
    size_t number;       // of the try whose output has been shown, from 0
    Notes repairs;       // which that try had
    const char *refusal; // for NOTE_NOT_REPAIRED, or NULL. With one, there may have been no try
} Tried;

// Shows the output of the try that passed, or else of the try that got furthest.
Tried loop_run(Compilation compilation);

#endif
