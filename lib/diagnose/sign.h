// A sign is a pattern (base/pattern.h) for a part of a line. config/errors/README.md has the rules.
#ifndef SIGN_H
#define SIGN_H

#include "base/text.h"

typedef struct {
    const char *pattern; // for a whole line that is folded
    const char *piece;   // its longest plain text, which a quick search looks for first
} Sign;

typedef LIST(Sign) Signs;

// One sign on each line. NULL has none.
Signs signs_parse(const char *text);
// In lower case, with one kind of quote. The length stays the same.
const char *sign_fold(const char *text);
// `folded` is the folded `text`. NULL if the sign is not there; else the word that stands for
// {name}, or "" for a sign without one.
const char *sign_find(const Sign *sign, const char *folded, const char *text);
// Whether one of the folded lines has one of the signs.
bool signs_are_in(const char *signs, Strings folded);

#endif
