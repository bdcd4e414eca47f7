// What the words in braces stand for in a row of config/errors/.
#ifndef BLANKS_H
#define BLANKS_H

#include "diagnose/toolkit_advice.h"

// NULL if a blank cannot be filled. Those that stand for `nvcc-shim run` are cure.h's.
const char *blanks_fill(Case of, const char *text);
// The toolkit that suits the row's `from` and `to`; its version is 0 if there is none.
Choice blanks_toolkit(Case of);
// The folder of the toolkit here that has the header, or NULL.
const char *blanks_header_folder(const Situation *situation, const char *name);

#endif
