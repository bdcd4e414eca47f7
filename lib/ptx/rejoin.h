// Makes the lanes of a warp meet again where a GPU before Volta joined them.
#ifndef PTX_REJOIN_H
#define PTX_REJOIN_H

#include "ptx/flow.h"

// What a rejoin must know of a statement.
typedef struct {
    bool may_block;   // a lane may wait there for another, so no lane is made to wait for that one
    bool needs_step;  // it counts on the lanes being together
    bool may_diverge; // a call from which the lanes may return apart
} RejoinMark;

// Where two blocks always run equally often, the first notes the active lanes and the second waits
// for them. The same goes for a call. `marks` has an item for each statement. Returns whether it
// has added anything.
bool rejoin_add(const Flow *flow, const RejoinMark *marks);

#endif
