// The flags of `run`, `env`, `path` and `explain` that stand for settings. A toolkit-shaped
// directory keeps those that it was made with, so a later bare rebuild has them too.
#ifndef FLAGS_H
#define FLAGS_H

#include "settings/settings.h"

typedef struct {
    bool fit, only;
    const char *gpus; // NULL if not given
    const char *cuda; // the same
} Flags;

// Empty if there are none. Equal flags give equal texts. The libraries of `cuda` are left out, so
// that a build folder stays valid when one is added.
const char *flags_text(Flags flags);
Flags flags_parse(const char *text);
void flags_apply(Flags flags, Settings *settings);

#endif
