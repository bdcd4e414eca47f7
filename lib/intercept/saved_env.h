// Remembers, in the environment itself, what the variables that we set were before. A variable is
// ours only while it still has the value that we gave it.
#ifndef SAVED_ENV_H
#define SAVED_ENV_H

#include "base/text.h"

// The same edits, and those that remember them. Call it with the user's own values in force.
Strings saved_env_with(Strings edits);
// Edits that give the user's values back to the variables that are ours, and forget all.
Strings saved_env_undo(void);
// Whether we gave the variable its present value.
bool saved_env_is_ours(const char *name);

#endif
