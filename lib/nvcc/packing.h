// The options that pack a fatbin in a way that older drivers cannot read.
#ifndef PACKING_H
#define PACKING_H

#include "nvcc/edits.h"

typedef struct {
    int oldest_driver;  // 0 if the command has no such option
    const char *option; // the one that needs that driver
    Edits removal;      // of them all
} Packing;

Packing packing_of(const Request *request, int toolkit_version);

#endif
