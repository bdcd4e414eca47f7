// Changes to a command, and the arguments that come of them. No user's file is edited: a variable
// or an options file that an edit touches is spelled out as arguments instead.
#ifndef EDITS_H
#define EDITS_H

#include "nvcc/request.h"

// Puts `words` in the place of `length` arguments.
typedef struct {
    size_t position, length; // in Request.arguments; with no length, 0 is the start, else the end
    Strings words;
} Edit;

typedef LIST(Edit) Edits;

typedef struct {
    Words words;
    Strings unset; // the variables whose words have become arguments
} Edited;

Edits edits_copy(Edits edits);
void edits_replace(Edits *edits, const Option *option, Strings words);
void edits_remove_all(Edits *edits, Options options, Meaning meaning);
void edits_prepend(Edits *edits, Strings words);
void edits_append(Edits *edits, Strings words);

Edited edits_apply(const Request *request, Edits edits);
Strings edited_arguments(Edited edited);
// The same for exec, which limits their size: a long run of words from an options file goes back
// into one, if `save` can make one.
Strings edited_arguments_to_fit(Edited edited, const char *(*save)(Buffer contents));

#endif
