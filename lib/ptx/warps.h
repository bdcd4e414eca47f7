// What the functions of a PTX module need of their warps, and the rejoin for those that count on
// lock step.
#ifndef PTX_WARPS_H
#define PTX_WARPS_H

#include "base/text.h"

typedef enum {
    REJOIN_EXCHANGES, // functions that pass values through volatile memory, or by old shuffles
    REJOIN_ALL,       // for source that named an old target
    REJOIN_ALL_OLD,   // the same, and it was read for that target, so no lane waits inside a call
} RejoinScope;

typedef struct {
    const char *ptx;
    bool has_rejoins, had_old_instructions;
} Rejoined;

// Whether a function has lanes that wait for each other, which the old scheduling could deadlock.
bool warps_have_waiting_lanes(const char *ptx);
// Old shuffles and votes also get their .sync forms. CUB's and Thrust's kernels stay as they are.
Rejoined warps_rejoin(const char *ptx, RejoinScope scope);

#endif
