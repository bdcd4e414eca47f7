// The directories that the environment names.
#ifndef PLACES_H
#define PLACES_H

#include "base/text.h"

// The directories of PATH, in order.
Strings places_on_path(void);
// The file that running `command` would start, or NULL.
const char *places_which(const char *command);

// Our folder under an XDG variable, or else under `below_home`. NULL if there is no home.
const char *places_user_directory(const char *variable, const char *below_home);
// Edits by which places_user_directory gives the same folders in a build that drops HOME.
Strings places_edits_for_no_home(void);
// False for root in someone else's folder, as after sudo: its owner could not change what we made.
bool places_may_create(const char *path);
const char *places_temporary(void);

#endif
