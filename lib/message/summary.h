// What `run` says after its command, from what each call of the shim has told it.
#ifndef SUMMARY_H
#define SUMMARY_H

#include "decision/outcome.h"
#include "settings/settings.h"

// Starts a summary at `path`, and returns the edits that lead the shim there. None under an
// enclosing `run`, which sums up for both.
Strings summary_begin(const char *path);
// Tells the `run` that we are under of one call, whose notice may be empty. False if there is no
// such `run`. `decision` is NULL for a call that a compiler cache may answer itself.
bool summary_add(const Decision *decision, const char *notice);

typedef struct {
    size_t calls;
    bool is_ours; // false under an enclosing `run`
} Summary;

// Each different notice once, then whether the GPUs can run what was compiled.
Summary summary_report(const char *path, const Settings *settings, bool succeeded);

#endif
