// The repairs of `compat: on` that change options. Targets are settled by then.
// `nvcc` has no path if it is only a row of the table.
#ifndef COMPAT_H
#define COMPAT_H

#include "decision/outcome.h"
#include "machine/probe.h"
#include "settings/settings.h"

void compat_repair(Decision *decision, const Nvcc *nvcc, const Settings *settings);
// Whether a failure of this command could turn out to be the fault of its -std.
bool compat_may_raise_dialect(const Decision *decision);
// Raises it, if the failed command's `output` asks for that.
bool compat_raise_dialect(Decision *decision, const char *output);

#endif
