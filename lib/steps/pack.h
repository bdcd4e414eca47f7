// In front of fatbinary: packs what the earlier steps have added, and leaves out what they dropped.
#ifndef PACK_H
#define PACK_H

#include "os/process.h"
#include "steps/compiled.h"

Ending pack_fatbinary(const Assignment *assignment, Strings argv);
// Replaces the output of --cubin with the assembled cubin, or else with a fatbin of added PTX.
Ending pack_cubin(const Assignment *assignment, const Compiled *compiled, const char *output);

#endif
