// What the program is, other than its commands. main.c has the table that picks among these.
#ifndef ROLES_H
#define ROLES_H

#include "base/text.h"

// `self` is the path by which the program was started, or NULL. `words` follow the program's name,
// or else the private command.
_Noreturn void guard_ccache(const char *self, Strings words);
_Noreturn void preloaded_start(const char *self, Strings words);
_Noreturn void preloaded_compile(const char *self, Strings words);
_Noreturn void preloaded_compile_in_place(const char *self, Strings words);
_Noreturn void answer_about_nvrtc(const char *self, Strings words);

#endif
