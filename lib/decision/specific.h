// The repair for source that uses an instruction of sm_90a, say, and is built for plain sm_90.
#ifndef SPECIFIC_H
#define SPECIFIC_H

#include "decision/outcome.h"

// `name` is the plain target for which ptxas has refused an instruction in `failed`. False if the
// next try cannot have the `a` target in its place.
bool specific_target_add(Changes *changes, const Decision *failed, const char *name);

#endif
