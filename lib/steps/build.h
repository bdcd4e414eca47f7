// Builds a decision: runs nvcc with our steps, again if they ask for another arch, and gives the
// decision what they have really done.
#ifndef BUILD_H
#define BUILD_H

#include "steps/steps.h"

typedef struct {
    Runner runner;
    Facts facts;
    Decision decision; // of the facts
    bool is_prepared;
} Build;

// Compares the source beforehand where that could spare the steps: for an nvcc that has none, and
// for a compiler cache, which cannot see them. The decision may then be a refusal.
void build_prepare(Build *build);
// Gives the decision what a compile would find in the source. Nothing is built.
void build_foresee(Build *build);
Ending build_run(Build *build);

#endif
