// What the program and the library in preload/ agree on.
#ifndef PRELOAD_PROTOCOL_H
#define PRELOAD_PROTOCOL_H

#include "toolkits/shaped_link.h"

// The path of the nvcc-shim that the library starts. Without it the library changes nothing.
#define PRELOAD_VARIABLE "_NVCC_SHIM_PRELOAD"
// ccache must tell the objects that the shim had a hand in from others.
#define CCACHE_VARIABLE "CCACHE_COMPILERCHECK"
// For `env --undo`: a variable's earlier value, as "=VALUE" or "-" for none, and a hash of ours.
#define SAVED_WAS_PREFIX "_NVCC_SHIM_WAS_"
#define SAVED_SET_PREFIX "_NVCC_SHIM_SET_"
// AddressSanitizer otherwise refuses to start behind a preloaded library.
#define PRELOAD_ASAN_OPTION "verify_asan_link_order=0"

// nvcc-shim --in-front-of COMPILER ARGV0 ARGUMENTS...
#define IN_FRONT_COMMAND "--in-front-of"
// nvcc-shim --in-place-of MISSING-NVCC ARGV0 ARGUMENTS...
#define PRELOAD_MISSING_COMMAND "--in-place-of"

#endif
