// A process that passes on a child's output and remembers the end of it. Being a process of its
// own, it can stay behind for a daemon that still writes, and a slow reader delays no signal.
#ifndef RELAY_H
#define RELAY_H

#include "os/process.h"

enum { RELAY_KEPT = 4 << 20 };

// Follows each stream that is reported. The empty line ends a line that a backslash continues.
#define RELAY_STREAM_END "\n\n"

typedef struct {
    int from, to;
    bool is_terminal;
    char *ring; // of RELAY_KEPT bytes
    size_t passed;
} Channel;

typedef LIST(Channel) Channels;

typedef struct {
    ProcessId process; // not above 0 if there is none
    int line;
} Relay;

typedef enum {
    RELAY_FLUSH,  // wait until the output so far has been passed on
    RELAY_HURRY,  // the same, but for a second at most
    RELAY_REPORT, // the same as RELAY_FLUSH, and fetch what was remembered
} RelayEnding;

// Takes one or two channels, and closes their `from` here. The relay closes the `child_ends`.
Relay relay_start(Channels channels, const int child_ends[2]);
void relay_finish(Relay relay, RelayEnding ending, Buffer *output);

#endif
