// Before a command runs with its repairs, these find out whether the repairs would change what the
// program means. They never write the command's output, so a refusal leaves none behind.
#ifndef GUARDS_H
#define GUARDS_H

#include "repair/preprocessed.h"

// What has been found harmless so far, and need not be looked at again.
typedef struct {
    const char *dialect;
    size_t forced_count;
    Strings forced; // the forced headers, or one that wraps them
} Guards;

typedef struct {
    const char *refusal; // why the repairs may not be used, or NULL
    // Set if the source cannot be read to its end yet, as when a header is missing.
    const Preprocessed *stopped;
} Guarded;

// Checks another -std and forced headers, by the preprocessor.
Guarded guards_read_source(Guards *guards, const FailedCommand *command, const Additions *additions,
                           Job surroundings);
// The additions for a compile that only shows the errors which have become warnings.
Additions guards_for_warnings(const FailedCommand *command, Additions additions);
// Why the `messages` of that compile forbid the repairs, or NULL.
const char *guards_judge_warnings(const FailedCommand *command, const Additions *additions,
                                  const char *messages);

#endif
