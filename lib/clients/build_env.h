// The variables that lead build tools to a toolkit-shaped directory, as environment edits.
#ifndef BUILD_ENV_H
#define BUILD_ENV_H

#include "machine/probe.h"
#include "settings/settings.h"

// `command` is the program about to run, or NULL; it decides whose torch is looked at.
// What the user should know about the edits is added to `remarks`.
Strings build_env_edits(const char *shaped_dir, const Nvcc *nvcc, const Settings *settings,
                        const char *command, Strings *remarks);
// Adds the edits that remember the present values, unless earlier ones are remembered already.
Strings build_env_with_memory(Strings edits);
// Edits that restore what was remembered.
Strings build_env_undo(void);

// Edits that make ccache key its entries on `nvcc-shim fingerprint`.
Strings build_env_for_ccache(const char *shaped_dir);
// The variable that would lead torch around `shaped_dir`, or NULL.
const char *build_env_bypass(const char *shaped_dir);

#endif
