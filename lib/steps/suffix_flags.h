// Marks images as `a` or `f` code in what fatbinary has written, for a fatbinary that cannot.
#ifndef SUFFIX_FLAGS_H
#define SUFFIX_FLAGS_H

#include "target/arch.h"

// `argv` is fatbinary's, and `images` are those that it has packed, in that order. False, with
// errno set, if its output cannot be changed.
bool suffix_flags_set(Strings argv, Images images);

#endif
