// Tells the uses of cudaDeviceProp's removed fields from a project's own things of the same names.
// headers/cuda/device_fields/after.h has the method.
#ifndef DEVICE_FIELDS_H
#define DEVICE_FIELDS_H

#include "repair/command.h"

// In both, the list of errors ends in a zeroed item.

// Why the fields that the errors miss cannot become macros, or NULL.
const char *device_fields_obstacle(const ToolError *errors, const FailedCommand *command,
                                   Additions additions);
// A -D option for each numbered name that cudaDeviceProp lacks.
Strings device_fields_options(const ToolError *errors);

#endif
