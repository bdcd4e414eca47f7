// What the table of errors says of a compile or a program that `doctor` has tried.
#ifndef TRIAL_H
#define TRIAL_H

typedef struct {
    const char *id;      // of the row, or "" if none knows the error
    const char *problem; // the first sentence of the row's cause, and the error
} TrialError;

TrialError trial_error_in(const char *output);

#endif
