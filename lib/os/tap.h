// Keeps a copy of the end of a child's output, which still goes where it would have gone.
// A file is given to the child as it is, and read back. A pipe or a terminal is replaced by another
// of its kind, which a relay process empties. Anything else, such as /dev/null, is not seen.
#ifndef TAP_H
#define TAP_H

#include "os/file.h"
#include "os/process.h"
#include "os/relay.h"

typedef struct {
    int descriptor; // open for reading, or 0
    uint64_t start;
} TappedFile;

typedef struct {
    TappedFile files[2];
    int child_ends[2]; // for stdout and stderr, or 0
    Relay relay;
} Tap;

typedef enum {
    TAP_ALL,
    TAP_NO_TERMINAL, // for a child that may read keys or control jobs
    TAP_ERRORS,      // stdout only where it is the same as stderr
} TapScope;

// Changes where the job writes. A stream that cannot be tapped stays as it is.
Tap tap_start(Job *job, TapScope scope);
// Call when child_run has returned. Returns once the output has been passed on; a daemon that the
// child left behind may go on writing. Gives the last RELAY_KEPT bytes of each stream if the child
// failed of its own accord, and else nothing.
File tap_finish(Tap tap, Ending child);

#endif
