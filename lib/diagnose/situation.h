// What advice has to fit: the command that failed, and this machine.
#ifndef SITUATION_H
#define SITUATION_H

#include "diagnose/matches.h"
#include "machine/python.h"
#include "notes/note.h"
#include "settings/flags.h"
#include "toolkits/choice.h"

typedef struct {
    Strings command;       // empty if there is only a log
    Flags flags;           // that it ran with
    bool is_run;           // it ran under `run`
    bool is_bound;         // with --bind
    bool has_repairs;      // with `compat: on`, as --fit sets it
    bool reached_shim;     // known to have called the shim
    Strings variables;     // NAME=VALUE, as the user had them
    Notes failures;        // of the shim's failed calls, each with its sentence as its text
    bool output_is_unseen; // it went to a terminal, so the log has only what failed compilers said

    bool is_elsewhere; // the log is from another machine, whose files cannot be looked at
    Gpus gpus;
    const Nvcc *nvcc;   // NULL if there is none
    bool is_incomplete; // that toolkit lacks headers, or has those of another release
    Compilers others;
    bool knows_python; // whether the next two were looked up
    Strings modules;
    Torch torch;
} Situation;

// One error, and all that its advice has to fit.
typedef struct {
    const Situation *situation;
    const BuildLog *log;
    const Match *match;
    Strings *remarks; // gets what the user must know about the choices made
} Case;

// Looks up the other toolkits and torch.
void situation_add_machine(Situation *situation, const Settings *settings);
// The first GPU, or 0.
int situation_gpu(const Situation *situation);
// The user's value of a variable, or "".
const char *situation_variable(const Situation *situation, const char *name);
// The release of the toolkit that the build used, or 0.
int situation_cuda(const Situation *situation, const BuildLog *log);

#endif
