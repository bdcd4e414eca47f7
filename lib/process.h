// Starts the programs that do the real work, never through a shell.
#ifndef PROCESS_H
#define PROCESS_H

#include "text.h"

#include <sys/types.h>

typedef struct {
    Strings argv;
    const char *file;         // what to start, if not argv[0]
    Strings environment;      // edits, as in environment.h
    int stdout_to, stderr_to; // 0 to inherit
    bool own_group;           // signals then reach everything that it starts
    // For a job that only waits for the real one: the pid to signal, or 0 if not yet known.
    pid_t (*signal_target)(void);
} Job;

// On failure says why and exits as a shell would, with 126 or 127.
_Noreturn void process_exec(Job job);
// -1 if no process could be made. process_wait then gives a failing status.
pid_t process_start(Job job);
int process_wait(pid_t child);

// From here on a signal that would end us waits, so that temporary files can be removed first.
// Children still start with the signal state that we inherited.
void process_hold_signals(void);
// Runs the job, passing on held signals, and returns its wait status.
int process_supervise(Job job);
// Ends with the same exit code or signal.
_Noreturn void process_exit_like(int status);

#endif
