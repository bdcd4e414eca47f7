// The last lines of a `run` whose command has failed.
#ifndef FAILED_RUN_H
#define FAILED_RUN_H

#include "diagnose/situation.h"

#define RUN_HAS_FAILED "the command failed (exit status "

// The caller gives what it knows of the command, and the toolkit; the rest is looked up here.
void failed_run_report(Situation situation, const Settings *settings, int exit_status, File output);

#endif
