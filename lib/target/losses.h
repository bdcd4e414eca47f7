// What a plan gives up, compared with the order.
#ifndef LOSSES_H
#define LOSSES_H

#include "target/plan.h"

typedef enum {
    LOSS_NONE,
    LOSS_DROPPED,
    LOSS_LOWER_ARCH,
    LOSS_FEATURES, // those of a suffix
    LOSS_MACHINE_CODE,
} Loss;

// The gravest loss in one replacement.
Loss losses_in(const Plan *plan, Replacement replacement);
// The GPUs that run `asked` and not `built`.
Numbers losses_gpus(Images asked, Images built);

#endif
