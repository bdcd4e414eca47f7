// The three ways in which nvcc splits text: options files, variables and list values.
#ifndef WORDS_H
#define WORDS_H

#include "base/text.h"

// With `brackets`, square brackets group like quotes and are dropped.
typedef struct {
    const char *text;
    const char *raw; // how an options file spelled it; NULL if it is from elsewhere
    size_t raw_length;
} Word;

typedef LIST(Word) Words;

typedef enum { WORDS_OK, WORDS_UNCLOSED, WORDS_TOO_MANY } WordsResult;

WordsResult words_of_file(const char *text, bool brackets, size_t limit, Words *words);
// With `escapes`, a backslash keeps a quote from closing, though not from opening.
WordsResult words_of_variable(const char *text, bool brackets, bool escapes, Words *words);
// The trimmed, non-empty items of a comma list. False if a quote or bracket is left open.
bool words_of_list(const char *value, bool brackets, Strings *items);

#endif
