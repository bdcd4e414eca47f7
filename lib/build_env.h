// The variables that lead build tools to a toolkit-shaped directory, as environment edits.
#ifndef BUILD_ENV_H
#define BUILD_ENV_H

#include "locate.h"

// `command` is the program about to run, or NULL; it decides whose torch is looked at.
// What the user should know about the edits is added to `remarks`.
Strings build_env_edits(const char *overlay, const Nvcc *nvcc, const Settings *settings,
                        const char *command, Strings *remarks);
// Adds the edits that remember the present values, unless earlier ones are remembered already.
Strings build_env_with_memory(Strings edits);
// Edits that restore what was remembered.
Strings build_env_undo(void);

// Edits that make ccache key its entries on `nvcc-shim fingerprint`.
Strings build_env_for_ccache(const char *overlay);
// The variable that would lead torch around `overlay`, or NULL.
const char *build_env_bypass(const char *overlay);

#endif
