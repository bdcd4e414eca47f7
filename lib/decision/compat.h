// The repairs of `compat: on` that change options. Targets are settled by then.
#ifndef COMPAT_H
#define COMPAT_H

#include "decision/outcome.h"
#include "machine/probe.h"
#include "settings/settings.h"

// `nvcc` has no path if it is only a row of the table.
void compat_repair(Decision *decision, const Nvcc *nvcc, const Settings *settings);
// Whether a failure of this command could turn out to have a repair.
bool compat_may_retry(const Decision *decision);
// Makes the repair that the failed command's `output` calls for. False if none is left.
bool compat_repair_failure(Decision *decision, const char *output);

#endif
