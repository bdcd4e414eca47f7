// Asks a child process a question. The child may hang, crash or print rubbish; the caller's
// descriptors, signals and input are untouched either way.
#ifndef CAPTURE_H
#define CAPTURE_H

#include "base/text.h"

typedef struct {
    Strings argv;
    const char *file;         // what to start, if not argv[0]
    void (*function)(int to); // instead of argv: runs in the child and writes its answer to `to`
    Strings environment;      // edits, as in environment.h
    bool with_stderr;
    int seconds;
} Question;

typedef struct {
    const char *text; // never NULL
    bool succeeded;   // it exited with status 0
    bool timed_out;
} Answer;

Answer capture(Question question);

#endif
