// Keeps nvlink from removing what host code does not use, since it would then damage old code for
// a new GPU: QUIRK_NVLINK_DAMAGES_YIELD.
#ifndef DEVICE_LINK_H
#define DEVICE_LINK_H

#include "decision/outcome.h"

// For a compile: whether its objects must not tell nvlink what their host code uses. One such
// object protects any link that takes it, also one that the shim never sees.
bool device_link_needs_no_host_info(const Decision *decision, Passes passes);
// For a link whose targets have changed, since its objects may have been built without the shim.
// Empty for most commands.
Strings device_link_options(const Decision *decision);

#endif
