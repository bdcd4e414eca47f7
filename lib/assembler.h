// Rule 8, the choosing half: a newer ptxas that can make SASS for the GPU that was asked for.
#ifndef ASSEMBLER_H
#define ASSEMBLER_H

#include "plan.h"

typedef struct {
    const char *ptxas;              // NULL if none fits
    const char *fatbinary, *nvlink; // its siblings; NULL where it has none
    Toolkit toolkit;                // its version and targets
    const char *problem;            // why none fits
} Assembler;

// `setting` is "auto", a program, or a directory that holds one.
Strings assembler_candidates(const char *setting, int seconds);
// The best one knows the most `targets`.
Assembler assembler_find(const char *setting, Numbers targets, const Gpus *gpus, int seconds);

// Adds native images to the plan, or a warning that says why there are none.
Assembler assembler_extend_plan(Plan *plan, const Settings *settings);
// Takes one such image out again.
void assembler_withdraw(Plan *plan, int target, const char *why);

#endif
