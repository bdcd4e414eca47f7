// Patterns for the messages of tools; config/errors/README.md describes them.
#ifndef SIGN_H
#define SIGN_H

#include "base/text.h"

typedef struct {
    Strings pieces;     // what lies between the stars, folded
    size_t name_before; // the piece that {name} comes before, counted from 1; 0 if there is none
    bool is_whole_line;
} Sign;

typedef LIST(Sign) Signs;

// Records which runs of four bytes a text has, so that most signs need no search of a long log.
typedef struct {
    const char *folded;
    const bool *has_gram; // by the hash of the four bytes
} SignIndex;

// One sign on each line.
Signs signs_parse(const char *text);
// In lower case, with one kind of quote. The length stays the same.
const char *sign_fold(const char *text);
// The same for the lines, as one text.
const char *sign_fold_lines(Strings lines);
// `folded` is the folded `text`. Sets `*name`, or makes it NULL if the sign has no {name}.
bool sign_matches(const Sign *sign, const char *folded, const char *text, const char **name);
SignIndex sign_index_of(const char *folded);
// A quick test, which is true for any text that has a matching line.
bool sign_may_be_in(const Sign *sign, SignIndex index);
// Whether a line of the text matches one of the signs.
bool signs_are_in(const char *signs, const char *folded);

#endif
