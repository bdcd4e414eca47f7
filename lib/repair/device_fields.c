#include "repair/device_fields.h"

#include <string.h>

Strings device_fields_options(const ToolError *errors)
{
    Strings options = {0};
    for (const ToolError *error = errors; error->line; error++)
        if (text_after(error->name, "nvcc_shim_name_") && strstr(error->message, "cudaDeviceProp"))
            strings_add_once(&options, text_format("-D%s=NVCC_SHIM_IS_FIELD", error->name));
    return options;
}
