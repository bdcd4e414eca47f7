// The basic blocks of a PTX function, and how control passes between them.
#ifndef PTX_FLOW_H
#define PTX_FLOW_H

#include "ptx/module.h"

#define NO_BLOCK SIZE_MAX

typedef LIST(size_t) BlockList;

typedef struct {
    size_t first, end; // its statements
    BlockList after, before;
    size_t dominator, post_dominator; // the immediate ones, or NO_BLOCK
} Block;

// The function starts in block 0, and returns in the last, which has no statements.
typedef struct {
    PtxStatements statements;
    LIST(Block) blocks;
    const bool *is_on_way_out; // for each block: lanes come to it by an edge that is left out
} Flow;

// A warp does not wait for lanes that have exited. So a short way out of a kernel, such as an early
// return, is left out of the flow unless it is the only one.
Flow flow_of(PtxFunction *function);
bool flow_dominates(const Flow *flow, size_t upper, size_t lower);
bool flow_post_dominates(const Flow *flow, size_t later, size_t earlier);
// For each block, whether it can follow `from` before `limit` has run.
const bool *flow_reachable(const Flow *flow, size_t from, size_t limit);
// For each block, whether it is in the loop that `header` starts. NULL if it starts none.
const bool *flow_loop(const Flow *flow, size_t header);

#endif
