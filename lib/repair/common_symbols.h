// Before release 10, gcc merged C variables that several files define without a value, as when a
// header says "int count;". Now the link fails with "multiple definition".
#ifndef COMMON_SYMBOLS_H
#define COMMON_SYMBOLS_H

#include "errors/tool_errors.h"

// Whether keeping the first of each definition that `errors` name gives the program that merging
// gave. `listing` is what `nm -P -A -g` prints for the inputs of the link, in their order.
bool common_symbols_first_serves(ToolErrors errors, const char *listing);
// The same, asking nm about the objects and archives among the link's `arguments`.
bool common_symbols_can_merge(ToolErrors errors, Strings arguments);

#endif
