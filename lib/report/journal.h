// Tells of a decision: on stderr or in the summary of an enclosing `run`, and in the user's log.
// Failures to write are ignored.
#ifndef JOURNAL_H
#define JOURNAL_H

#include "decision/outcome.h"
#include "report/summary.h"
#include "settings/settings.h"

void journal_record(const Decision *decision, const Settings *settings, const char *nvcc,
                    bool has_failed);
// The same for a call that has notes but no decision, such as a repaired call of g++.
void journal_tell(SummaryEntry entry, const Settings *settings);
// The members, without braces, that the log and `explain --json` share.
const char *journal_json_members(const Decision *decision, const char *nvcc);

#endif
