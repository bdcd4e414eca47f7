// Finds the loops in which a thread waits for another: on a lock, a flag or a barrier object.
#ifndef PTX_WAITS_H
#define PTX_WAITS_H

#include "ptx/flow.h"

// The instructions that can see another thread's write in time.
#define PTX_POLLS "ld*.volatile* ld*.acquire* ld*.relaxed* ld*.cv* ld*.cg* atom* mbarrier.*_wait*"

typedef enum { WAITS_NOT, WAITS_ON_GLOBAL_MEMORY, WAITS_ON_SHARED_MEMORY } Waiting;

// What the loop that `header` starts waits on, if it starts one. A call of one of `pollers` counts
// like those instructions. A loop that retries a compare-and-swap, or takes work from a counter,
// waits for nobody.
Waiting waits_in_loop(const Flow *flow, size_t header, Strings pollers);

#endif
