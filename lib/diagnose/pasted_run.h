// What the shim's own lines in a pasted log say. `run` has all this from the calls themselves.
#ifndef PASTED_RUN_H
#define PASTED_RUN_H

#include "diagnose/situation.h"

// Sets `is_run`, `has_repairs` and `failures`, and the flags unless the situation has some.
void pasted_run_read(const BuildLog *log, Situation *situation);

#endif
