// Instructions that only old or only new targets have, and what stands for them on the others.
#ifndef PTX_INSTRUCTIONS_H
#define PTX_INSTRUCTIONS_H

#include "ptx/module.h"

// The shuffles and votes without .sync, which targets from sm_70 lack.
#define PTX_OLD_INSTRUCTIONS                                                                       \
    "shfl.up.b32 shfl.down.b32 shfl.bfly.b32 shfl.idx.b32 vote.all.pred vote.any.pred "            \
    "vote.uni.pred vote.ballot.b32"

// A quick look at the text, which also counts comments.
bool instructions_may_be_old(const char *ptx);
// Each becomes its .sync form for the lanes that are active, which is right after a rejoin.
void instructions_make_new(PtxFunction *function);
// Under fast math, tanhf is one instruction from sm_75 on. Older targets get a precise formula.
const char *instructions_for_old_target(const char *ptx);

#endif
