// Holds back what a child writes to one of our streams, until we know whether it counts.
#ifndef HELD_STREAM_H
#define HELD_STREAM_H

#include "os/file.h"
#include "os/process.h"

typedef struct {
    int entrance; // what the child writes to; -1 if nothing can be held back
    int store, stop;
    ProcessId copier; // 0 if the entrance is the store
} HeldStream;

// A nameless file in memory where the system has such files, so that a full disk loses nothing.
int held_stream_open_store(void);
// The entrance is of the kind that `stream` is: a terminal, a file or a pipe. So a compiler keeps
// its colours, and one that opens /dev/stdout by name does not erase what it has written.
HeldStream held_stream_begin(int stream);
// Whether stdout and stderr lead to the same place.
bool held_stream_joins_outputs(void);
// What was written. Call it once the child has ended.
File held_stream_end(HeldStream held);

#endif
