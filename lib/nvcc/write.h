// Writes a plan as options, in the forms that every nvcc version takes.
#ifndef WRITE_H
#define WRITE_H

#include "nvcc/edits.h"
#include "nvcc/read.h"
#include "target/plan.h"

Strings write_targets(const Reading *reading, const Plan *plan);
// The edits that put those options, and a fatbin for a cubin, into the command.
Edits write_edits(const Request *request, const Reading *reading, const Plan *plan);

#endif
