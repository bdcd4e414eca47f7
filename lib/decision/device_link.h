// What a device link needs once the shim has changed its targets.
#ifndef DEVICE_LINK_H
#define DEVICE_LINK_H

#include "decision/outcome.h"

// Options to append; empty for most commands.
Strings device_link_options(const Decision *decision);

#endif
