// A signal does not tell whether it was sent to us alone or to our whole process group. The witness
// is an idle process in that group: if it got the signal too, then so did our child.
#ifndef WITNESS_H
#define WITNESS_H

#include "os/process.h"

typedef struct {
    ProcessId process;
    int line; // -1 if there is no witness
} Witness;

// Signals must be held. If we are killed, the witness kills `child`.
Witness witness_start(ProcessId child);
// Ask once for each signal that arrives.
bool witness_got(Witness witness, int number);
void witness_dismiss(Witness witness);

#endif
