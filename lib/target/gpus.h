// The GPUs that a build is for, and what their driver can load.
#ifndef GPUS_H
#define GPUS_H

#include "base/version.h"
#include "target/arch.h"

// The first CUDA whose driver can do each.
enum {
    DRIVER_FOR_ZSTD = VERSION(12, 4),          // unpack what -compress-mode makes
    DRIVER_FOR_SM_80_ON_ORIN = VERSION(13, 2), // run sm_80 and sm_86 on a Jetson of 8.7
    DRIVER_FOR_CONCAT = VERSION(13, 3),        // unpack what --concat makes
};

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
// As image_runs_on and images_run_on, with the driver for that CUDA. 0 is an unknown driver.
Runs driver_runs_image(int driver, Image image, int gpu);
Runs driver_runs_images(int driver, Images images, int gpu);

#endif
