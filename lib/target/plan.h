// Applies the rules to an order. Pure: all that it knows comes in through its arguments.
#ifndef PLAN_H
#define PLAN_H

#include "target/rules.h"

typedef struct {
    Images images;             // what is to be built
    Container container;       // a fatbin where that takes the place of a cubin
    Replacements replacements; // of what was asked for
    Replacements additions;    // for the GPUs
    bool is_moved;             // the one target has given way to an addition
    bool is_pruned;            // "Only" has dropped something
    int old_scheduling;        // as rule_old_scheduling gives it
    Obstacle obstacle;
    Image unbuildable; // for that obstacle
} Plan;

// Machine code that was asked for and had to be built as plain code for an older GPU.
typedef struct {
    int asked, built;
} Lowering;

typedef LIST(Lowering) Lowerings;

// The plan that changes nothing.
Plan plan_as_ordered(const Order *order);
// The plan that the toolkit can build.
Plan plan_make(const Order *order, Circumstances given);
// The plan for an order that the toolkit can build already: "Cover", "Only" and "Specific".
Plan plan_fit(const Order *order, Circumstances given);

// The images in the output.
Images plan_output(const Plan *plan);
// One for each GPU that was asked for.
Lowerings plan_lowerings(const Plan *plan);
// NULL, or the replacement that leaves a cubin which the GPU that was asked for cannot load.
const Replacement *plan_cubin_misfit(const Plan *plan);

#endif
