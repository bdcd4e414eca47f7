// The variables that lead build tools to a toolkit-shaped directory, as environment edits.
#ifndef BUILD_ENV_H
#define BUILD_ENV_H

#include "build_tools/build_context.h"
#include "toolkits/probe.h"

// They replace the variables of an earlier `env` or an enclosing `run`, which are also unset here.
Setup build_env_make(const BuildContext *context);
// Edits that take all of ours out again.
Strings build_env_undo(void);
// Unless ours is still the first nvcc on PATH, the user has since chosen another toolkit. Then this
// process drops the variables that we set, so that they do not outrank that choice.
void build_env_yield_to_later_toolkit(void);
// The nvcc of such a toolkit, if the build has reached `self` only through those variables.
const char *build_env_overridden_nvcc(const char *self, const Nvcc *nvcc);

// Edits that make ccache key its entries on `nvcc-shim fingerprint`.
Strings build_env_for_ccache(const char *root);
// The variable that would lead torch around the shim, or NULL.
const char *build_env_bypass(void);

#endif
