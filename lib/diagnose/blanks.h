// What the words in braces stand for in a row of config/errors/.
#ifndef BLANKS_H
#define BLANKS_H

#include "diagnose/situation.h"

// NULL if a blank cannot be filled. Those that stand for `nvcc-shim run` are cure.h's.
const char *blanks_fill(Case of, const char *text);
// The folder of the toolkit here that has the header, or NULL.
const char *blanks_header_folder(const Situation *situation, const char *name);

#endif
