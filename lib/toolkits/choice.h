// Chooses among the toolkits on this machine, with driver, GPUs and torch all in view: a choice
// that cured one of them and upset another would send the user in a circle.
#ifndef CHOICE_H
#define CHOICE_H

#include "toolkits/locate.h"
#include "toolkits/ranking.h"

typedef struct {
    const Gpus *gpus;
    int torch_cuda; // the CUDA release that the active torch was built for, or 0
} Needs;

bool choice_same_compiler(const Nvcc *left, const Nvcc *right);
// Every compiler here but `in_use`, which may be NULL.
Compilers choice_others(const Nvcc *in_use, Strings module_directories, int seconds);
// "the driver is too old for CUDA 13.0"
const char *choice_why_not(const Wish *wish, const Toolkit *toolkit, Flaw flaw);
// Applies `nvcc: best`, or finds a last resort where there is no nvcc. Returns what to tell the
// user if `located` has changed, or NULL. `command` is the one about to run, if any.
const char *choice_switch(Located *located, const Settings *settings, Strings command);

// Whether the toolkit knows `gpu` (0: any GPU) and suits the driver.
bool choice_can_serve(Needs needs, const Toolkit *toolkit, int gpu);
bool choice_is_better(Needs needs, const Toolkit *left, const Toolkit *right);
// The best one that can serve, or NULL.
const Nvcc *choice_best(Needs needs, Compilers compilers, int gpu);

typedef enum { CHOICE_IS_FINE, CHOICE_FOR_TORCH, CHOICE_FOR_DRIVER, CHOICE_FOR_GPU } ChoiceReason;

// What is wrong with a toolkit.
ChoiceReason choice_shortcoming(Needs needs, const Toolkit *toolkit);
// In what way `other` is better, if in more than being newer.
ChoiceReason choice_reason(Needs needs, const Toolkit *in_use, const Toolkit *other);

#endif
