// Tells of a rewrite: on stderr, in the user's log, and in the summary of an enclosing `run`.
#ifndef JOURNAL_H
#define JOURNAL_H

#include "render.h"

// Names the file in which `run` collects notices.
#define SUMMARY_VARIABLE "_NVCC_SHIM_SUMMARY"

// `argv` is the command as it was given. Failures to write are ignored.
void journal_record(const Plan *plan, const Settings *settings, const char *nvcc, Strings argv);
// The members, without braces, that the log and `explain --json` share.
const char *journal_json_members(const Plan *plan, const char *nvcc, Strings argv);
// Each different line of a summary file, with its count.
void journal_report_summary(const char *path);

#endif
