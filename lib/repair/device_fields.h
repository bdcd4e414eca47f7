// Tells the uses of cudaDeviceProp's removed fields from a project's own things of the same names.
// headers/cuda/device_fields/after.h has the method.
#ifndef DEVICE_FIELDS_H
#define DEVICE_FIELDS_H

#include "errors/tool_errors.h"

// A -D option for each numbered name that cudaDeviceProp lacks. The list ends in a zeroed item.
Strings device_fields_options(const ToolError *errors);

#endif
