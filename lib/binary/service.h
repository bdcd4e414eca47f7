// Whether a GPU runs the device code of a file.
#ifndef SERVICE_H
#define SERVICE_H

#include "binary/device_code.h"

typedef struct {
    Runs runs;        // that of the worst served fatbin, or in a known library that of most
    size_t served;    // how many fatbins the GPU can run
    bool awaits_link; // some of them have only LTO IR for it, which a device link must compile
} Service;

// `driver` is the CUDA release that the GPU's driver is for, or 0 if that is unknown.
Service device_code_service_with(const DeviceCode *code, int gpu, int driver);
// The same with an unknown driver.
Service device_code_service(const DeviceCode *code, int gpu);

#endif
