// What `run` says after its command, from what each call of the shim has told it.
// Starts a summary at `path`, and returns the edits that lead the shim there. None under an
// enclosing `run`, which sums up for both.
#ifndef SUMMARY_H
#define SUMMARY_H

#include "base/text.h"

Strings summary_begin(const char *path);
void summary_add(const char *line);
void summary_report(const char *path);

#endif
