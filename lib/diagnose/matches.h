// Matches the errors of a build against the rows of config/errors/.
#ifndef MATCHES_H
#define MATCHES_H

#include "diagnose/build_log.h"
#include "diagnose/known_error.h"
#include "repair/repair.h"

typedef struct {
    const KnownError *error;
    const char *line;
    const Message *message;            // NULL for a refusal of the shim's own
    const char *name, *what, *release; // empty if it has none
    const Repair *repair;              // of a row with MISSING_REPAIR
} Match;

typedef LIST(Match) Matches;

// The rows whose signs are there, in the table's order. `failures` are the notes of the shim's
// failed calls. `cuda_version` is that of the build, or 0.
Matches matches_in(const BuildLog *log, Notes failures, int cuda_version);

#endif
