// sccache only asks nvcc for its steps, and runs them where we cannot see them fail. So a file that
// it asks about is compiled here first, for nothing but its errors.
#ifndef SCCACHE_H
#define SCCACHE_H

#include "decision/outcome.h"
#include "toolkits/locate.h"

// How the real compile would end. A success at once, unless this is such a question of sccache's.
Ending sccache_try_compile(const Decision *decision, const Located *located, Job surroundings);

#endif
