// The compiles of one `run` take turns once one of them has been killed for lack of memory. Until
// then each only notes that it is running.
#ifndef MEMORY_QUEUE_H
#define MEMORY_QUEUE_H

#include "os/process.h"

typedef struct {
    int file; // not above 0 if there is no queue
    int seat;
    bool is_alone;
} MemoryQueue;

// The edit that leads a build's compiles to a queue in `scratch`.
const char *memory_queue_begin(const char *scratch);
// Waits for this compile's turn, which lasts until the process ends.
MemoryQueue memory_queue_enter(void);
// Whether the try was killed, and should run again now. If so, all other compiles have ended.
bool memory_queue_wait_after_kill(MemoryQueue *queue, Ending ending, const char *messages);

#endif
