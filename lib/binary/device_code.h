// The device code in an object, an archive, a library, a program, a fatbin or a cubin.
#ifndef DEVICE_CODE_H
#define DEVICE_CODE_H

#include "binary/fatbin.h"
#include "binary/span.h"
#include "target/arch.h"

typedef struct {
    Fatbins fatbins; // without the hollow ones; a cubin counts as one
    // In a linked program with relocatable device code: the inputs of its device links, which the
    // driver can link anew, and how many such links there were.
    Fatbins link_inputs;
    size_t links;
    const char *problem; // NULL unless the file cannot be read to its end
} DeviceCode;

typedef struct {
    Runs runs;     // that of the worst served fatbin
    size_t served; // how many fatbins the GPU can run
} Service;

// Reads headers only. A file of any other kind has none.
DeviceCode device_code_read(Span file);
Service device_code_service(const DeviceCode *code, int gpu);
// Every different image.
Images device_code_images(const DeviceCode *code);

#endif
