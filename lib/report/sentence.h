// Puts notes into words. config/notes.yaml has the sentence for each type.
#ifndef SENTENCE_H
#define SENTENCE_H

#include "decision/outcome.h"

// With its blanks in braces.
const char *sentence_template(NoteType type);
NoteRole sentence_role(Note note);
const char *sentence_of(Note note, const Toolkit *toolkit);
// Without repeats.
Strings sentences_of(Notes notes, const Toolkit *toolkit);
// Those of a decision, on one line.
const char *sentences_line(const Decision *decision);

#endif
