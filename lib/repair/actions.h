// The repairs that take more than adding options.
#ifndef ACTIONS_H
#define ACTIONS_H

#include "repair/command.h"

// False, with nothing changed, if the row's action cannot help this command.
bool actions_take(const Repair *repair, Additions *additions, const FailedCommand *command,
                  const ToolError *error);

#endif
