// Asks the NVIDIA driver for its GPUs and its CUDA version.
#ifndef DRIVER_H
#define DRIVER_H

#include "settings/settings.h"
#include "target/gpus.h"

typedef enum {
    DRIVER_FINE, // or absent
    DRIVER_ERROR,
    DRIVER_HANGS,
    DRIVER_CRASHES,
    DRIVER_TALKS_NONSENSE,
} DriverFault;

typedef struct {
    Gpus gpus;
    DriverFault fault;
    int error; // the driver's code for DRIVER_ERROR
} DriverAnswer;

// Now, in a child process.
DriverAnswer driver_ask(int seconds);
// What the `gpus` setting says: a list, none, or the driver's answer, cached for this boot.
Gpus driver_gpus(const Settings *settings);

#endif
