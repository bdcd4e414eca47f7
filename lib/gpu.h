// The visible GPUs and the driver's CUDA version.
#ifndef GPU_H
#define GPU_H

#include "arch.h"
#include "settings.h"

typedef struct {
    int number;
    const char *name; // empty for a GPU that only the settings name
} Gpu;

typedef struct {
    LIST(Gpu) devices;
    int driver_version;  // 0 if unknown
    const char *problem; // why the driver could not be asked, or NULL
} Gpus;

// What the `gpus` setting says: a list, none, or the driver's answer, cached for this boot.
Gpus gpu_find(const Settings *settings);
// Asks the driver now, in a child process.
Gpus gpu_detect(int seconds);
// Ascending, without repeats.
Numbers gpu_numbers(const Gpus *gpus);
// Whether the driver is new enough to run a toolkit's code in that way. True if either is unknown.
bool gpu_driver_loads(const Gpus *gpus, int toolkit_version, Runs how);

#endif
