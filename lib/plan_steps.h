// The steps of plan_make, in order. One that returns false has put its reason in plan->reasons.
#ifndef PLAN_STEPS_H
#define PLAN_STEPS_H

#include "plan.h"

// plan_read.c, rules 4 and 5: fills plan->asked.
bool plan_read(Plan *plan);
// What `-arch=NAME` stands for in the plan's mode, its main image first.
Images plan_shorthand(const Plan *plan, Kind kind, Arch arch);

// plan_retarget.c, rules 1 to 3: fills plan->images with targets that the toolkit has.
void plan_retarget(Plan *plan);

// plan_finish.c, rule 7.
void plan_finish(Plan *plan);
// Whether nvcc would refuse one SASS target built from both a family arch and another.
bool plan_has_collision(Images images);
Image plan_ptx_of(Arch source);

// plan_spell.c: fills plan->target_arguments.
void plan_spell(Plan *plan);

// Always returns false.
bool plan_give_up(Plan *plan, const char *reason);

#endif
