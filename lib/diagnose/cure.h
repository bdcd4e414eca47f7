// Turns the `try` of a known error into a command for this user to type.
#ifndef CURE_H
#define CURE_H

#include "diagnose/blanks.h"

// The first command that can be filled in and is not the one that has just failed, or NULL.
const char *cure_command(Case of);
// As the user would type them, each after a space.
const char *cure_flags(Flags flags);

#endif
