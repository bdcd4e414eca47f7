// What this program does when nvcc calls it in the place of one of its own tools.
#ifndef STAND_IN_H
#define STAND_IN_H

#include "base/text.h"

// The stand-in that nvcc puts in front of a step, whose command is its arguments.
#define PREFIX_STAND_IN "nvcc-shim-step"
#define STAND_IN_NAMES PREFIX_STAND_IN " ptxas nvlink fatbinary"

// Returns only if `self` is no stand-in.
void stand_in_run(const char *self, Strings arguments);

#endif
