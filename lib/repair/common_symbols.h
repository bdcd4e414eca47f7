// Before release 10, gcc merged C variables that several files define without a value, as when a
// header says "int count;". Now the link fails with "multiple definition".
#ifndef COMMON_SYMBOLS_H
#define COMMON_SYMBOLS_H

#include "repair/command.h"

// NULL if keeping the first of each definition gives the program that merging gave. Else a
// sentence that says why it may not, which is empty if no gcc would have merged them. `errors`
// runs to a zeroed item.
const char *common_symbols_obstacle(const FailedCommand *command, const ToolError *errors);

#endif
