// The calls by which CMake would find its way around the shim, or catch it out.
#ifndef CMAKE_H
#define CMAKE_H

#include "decision/outcome.h"
#include "settings/settings.h"

// CMake asks nvcc for its toolkit. Answers first where nvcc's own answer would not do.
void cmake_answer_root_query(Strings argv, const char *self);

// CMake 3.18 to 3.23 stop unless a verbose compile names exactly the requested targets.
bool cmake_checks_targets(const Decision *decision);
// Shows the `messages` of that compile, made to name the request instead of the rewrite.
void cmake_show_target_check(const Decision *decision, int messages);

// What CMake's own probes need. CMake learns what `native` means by running a program, which is
// made to print the named GPUs. So is Meson's program for `Auto`.
Changes cmake_changes(const Request *request, const Settings *settings);

#endif
