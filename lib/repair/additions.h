// Turns a row of the table into options for nvcc or a host compiler.
#ifndef ADDITIONS_H
#define ADDITIONS_H

#include "repair/command.h"

// False, with nothing added, if the repair cannot help this command. `error` called for it.
bool additions_add(Additions *additions, const Repair *repair, const FailedCommand *command,
                   const ToolError *error);
#endif
