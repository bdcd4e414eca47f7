// The names that -std takes, and whether another one changes the project's text.
#ifndef DIALECT_H
#define DIALECT_H

#include "repair/preprocessed.h"

// 2011 for "c++11" or "gnu++0x". 0 for a dialect that is not C++.
int dialect_year(const char *dialect);
// A line at which the project's own text parts between two readings of one source, if that leaves
// them with different code. Else NULL.
const OwnLine *dialect_difference(const Preprocessed *one, const Preprocessed *other);

#endif
