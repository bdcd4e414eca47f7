// The GPUs that a build is for, and what their driver can load.
#ifndef GPUS_H
#define GPUS_H

#include "target/arch.h"

typedef struct {
    int number;
    const char *name; // empty for a GPU that only the settings name
} Gpu;

typedef struct {
    LIST(Gpu) devices;
    bool are_named;     // by the settings, so nvcc itself does not see them
    int driver_version; // 0 if unknown
} Gpus;

// Ascending, without repeats.
Numbers gpus_numbers(const Gpus *gpus);
// Whether the driver is new enough to run a toolkit's code in that way. True if either is unknown.
bool gpus_driver_loads(const Gpus *gpus, int toolkit_version, Runs how);

#endif
