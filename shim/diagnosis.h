// The part of `explain` that reads its operands: a command, or the output of a build.
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "cli.h"
#include "diagnose/advice.h"

typedef struct {
    Advice advice;
    PastedCommand call; // without arguments if there is none, or if its targets are not to blame
} Diagnosis;

// The operands are a command's words, or one word: a log's text, its file, or "-" for stdin.
// `named` is the toolkit of --toolkit, or NULL.
Diagnosis diagnosis_make(Invocation invocation, Flags flags, const Settings *settings,
                         const Nvcc *named);

#endif
