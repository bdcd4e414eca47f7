// The toolkits on this machine, and the switch to a better one of them.
#ifndef CHOICE_H
#define CHOICE_H

#include "toolkits/locate.h"
#include "toolkits/ranking.h"

bool choice_same_compiler(const Nvcc *left, const Nvcc *right);
// Every compiler here but `in_use`, which may be NULL.
Compilers choice_others(const Nvcc *in_use, Strings module_directories, int seconds);
// "the driver is too old for CUDA 13.0"
const char *choice_why_not(const Wish *wish, const Toolkit *toolkit, Flaw flaw);
// Applies `nvcc: best`, or finds a last resort where there is no nvcc. Returns what to tell the
// user if `located` has changed, or NULL. `command` is the one about to run, if any.
const char *choice_switch(Located *located, const Settings *settings, Strings command);

#endif
