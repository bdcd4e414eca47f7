// sccache only asks nvcc for its steps, and runs them itself, out of our sight.
#ifndef SCCACHE_H
#define SCCACHE_H

#include "steps/build.h"

bool sccache_is_asking(const Request *request);
// Source that needs steps of ours is listed as one step, which calls `nvcc` again and is not
// cached. Other source gets nvcc's own list. If it `may_repair`, it is first compiled here, for its
// errors.
Ending sccache_answer(Build *build, const char *nvcc, bool may_repair);

#endif
