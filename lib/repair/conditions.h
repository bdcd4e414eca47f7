// What a row may demand of an error besides its words.
#ifndef CONDITIONS_H
#define CONDITIONS_H

#include "repair/command.h"

// True also for a row with no condition.
bool conditions_allow_repair(const Repair *repair, const ToolError *error,
                             const FailedCommand *command);

#endif
