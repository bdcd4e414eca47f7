// The rule "Warps in step". ptxas and the driver keep the threads of a warp in step for PTX whose
// .target is below sm_70, even where nvcc itself no longer makes such PTX. Where that cannot serve,
// each function that needs it gets a rejoin.
#ifndef SCHEDULING_H
#define SCHEDULING_H

#include "steps/assignment.h"

typedef struct {
    const char *ptx; // with the pass's own .target
    Arch view;
    bool keeps_step;
    bool must_match_view; // host code takes its .target for its __CUDA_ARCH__
} Unscheduled;

typedef struct {
    const char *ptx; // NULL if the .target cannot match the view, and must
    Arch target;
    bool has_waiting_lanes; // and yet has the old scheduling, as the .target must match the view
    bool is_in_step, has_rejoins, had_old_instructions;
} Scheduled;

Scheduled scheduling_apply(const Assignment *assignment, Unscheduled input);

#endif
