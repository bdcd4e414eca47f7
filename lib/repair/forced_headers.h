// A header that a repair forces is read before the source, and so before the macros by which the
// source sets up its libraries, such as _GLIBCXX_USE_CXX11_ABI or NDEBUG.
#ifndef FORCED_HEADERS_H
#define FORCED_HEADERS_H

#include "repair/preprocessed.h"

typedef struct {
    Strings directives; // the source's #define and #undef lines that the forced headers must see
    const OwnLine *conflict; // one that some of those headers must see and others must not, or NULL
} EarlyMacros;

// Whether the headers may bring others, which a macro could set up.
bool forced_headers_include_others(Strings headers);
// `plain` is the source without the forced headers, and `brought` are the files that they bring.
EarlyMacros forced_headers_macros(const Preprocessed *plain, Strings brought);
// The text of a header that reads `headers` under `directives`, and then takes those back.
const char *forced_headers_wrapped(Strings headers, Strings directives);

#endif
