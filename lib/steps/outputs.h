// The files that a command may write, so that a failed one leaves none half made.
#ifndef OUTPUTS_H
#define OUTPUTS_H

#include "nvcc/request.h"

typedef struct {
    const char *path, *identity;
} Output;

typedef LIST(Output) Outputs;

Outputs outputs_before(const Request *request);
// Only regular files, and only those that have changed since.
void outputs_remove_changed(Outputs outputs);

#endif
