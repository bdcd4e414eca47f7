// Starts the programs that do the real work, never through a shell. To outlive one, see child.h.
#ifndef PROCESS_H
#define PROCESS_H

#include "base/text.h"

// child_run asks it ten times a second, and ends the job once the answer is yes.
typedef struct {
    bool (*is_in_vain)(void *self);
    void *self;
} Watch;

typedef struct {
    Strings argv;
    const char *file;         // what to start, if not argv[0]
    Strings environment;      // edits, as in environment.h
    int stdout_to, stderr_to; // 0 to inherit
    int stdin_from;           // the same; it is read from its start
    int seconds;              // after which an alarm ends it; 0 for no limit
    Watch watch;              // optional
} Job;

// How a process ended.
typedef struct {
    int code;
    int signal; // 0 unless one killed it
} Ending;

typedef int ProcessId;

// `job`, with the streams of `surroundings`, and their edits to the environment before its own.
Job process_in(Job surroundings, Job job);
// On failure says why and exits as a shell would, with 126 or 127.
_Noreturn void process_exec(Job job);
// -1 if no process could be made, which has been reported. process_wait then gives a failure.
ProcessId process_start(Job job);
Ending process_wait(ProcessId process);
// Of a status from waitpid.
Ending process_ending(int status);
bool process_succeeded(Ending ending);
bool process_timed_out(Ending ending);
// Ends with the same exit code or signal.
_Noreturn void process_exit_like(Ending ending);

#endif
