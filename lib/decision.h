// The one path from a command to its plan, which the shim and `explain` share.
#ifndef DECISION_H
#define DECISION_H

#include "assembler.h"
#include "plan.h"

typedef struct {
    Toolkit toolkit;
    Request request;
    Gpus gpus;
    Plan plan;           // points at the three above
    Assembler assembler; // where plan.assembled is not empty
} Decision;

// Unless `thorough`, a command that is left alone costs no GPU look-up and has no images.
Decision *decide(Strings argv, Toolkit toolkit, const Settings *settings, bool thorough);
// NULL, or why the settings cannot apply to this toolkit.
const char *decision_settings_error(const Toolkit *toolkit, const Settings *settings);

#endif
