// A failed command as the repairs see it, and what the repairs have added to it.
#ifndef REPAIR_COMMAND_H
#define REPAIR_COMMAND_H

#include "decision/outcome.h"
#include "os/process.h"
#include "repair/repair.h"
#include "toolkits/probe.h"

// Inputs that only the linker reads.
#define OBJECT_FILES "*.o *.a *.obj *.lo"

typedef struct {
    Job compiler;  // starts the compiler, with no arguments yet
    Strings words; // its arguments, with those in options files
    const char *dialect;
    bool links;
    const Decision *decision; // of nvcc's first try; NULL for a host compiler
    const Nvcc *nvcc;
    const char *toolkit_dir; // the root of the toolkit-shaped directory, or NULL
    int seconds;
} FailedCommand;

typedef struct {
    Strings ids;            // of the repairs that have been considered
    Strings early, late;    // options for before and after the command's own
    Strings forced;         // headers to read before the source; a try has them in `late`
    Strings dropped;        // the arguments to leave out for a host compiler
    const char *dialect;    // NULL to keep the command's
    bool is_dialect_raised; // so that it is not lowered again
    Strings let_through;    // the warning options whose errors have become warnings
    Changes changes;        // of an nvcc command; the notes are for any command
    const char *refusal;    // why a repair that the errors call for is not made, or NULL
} Additions;

// The files among a host compiler's arguments.
Strings command_host_inputs(Strings arguments);
Strings command_inputs(const FailedCommand *command);
// The inputs that are compiled.
Strings command_sources(const FailedCommand *command);
// Its options, with each of those in an -Xcompiler list by itself.
Strings command_options(const FailedCommand *command);
// The folders that follow `option`, such as -I, in one argument or in two.
Strings command_folders(const FailedCommand *command, const char *option);
// `text` as the value of an option: nvcc splits values at commas.
const char *command_value(const FailedCommand *command, const char *text);
// The arguments that give `options` to the host compiler or the linker, through nvcc if need be.
Strings command_host_options(const FailedCommand *command, Strings options);
// The arguments that make it read `headers` before the source.
Strings command_forcing(const FailedCommand *command, Strings headers);

#endif
