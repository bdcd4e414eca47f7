// The .version and .target directives that start a PTX module.
#ifndef PTX_HEADER_H
#define PTX_HEADER_H

#include "target/arch.h"

// As VERSION gives it. 0 unless the first word, after comments, is `.version`, so source that only
// quotes PTX has none.
int ptx_version(const char *ptx);
// The number is 0 if no known target follows the version.
Arch ptx_target(const char *ptx);
// With that target, and with that version unless its own is higher.
const char *ptx_relabelled(const char *ptx, Arch target, int version);

#endif
