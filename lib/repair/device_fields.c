#include "repair/device_fields.h"

#include "repair/preprocessed.h"

#include <string.h>

#define STAND_IN "nvcc_shim_field"

// gcc and clang name the macro in a note; nvcc quotes the line with its macros expanded.
static bool may_be_quoted(const ToolError *error)
{
    return *error->name && strstr(error->message, "cudaDeviceProp") &&
           (strstr(error->details, "macro") ||
            strstr(error->details, text_format("'%s'", error->name)));
}

// A macro that hands a name on to another expands it first, so # would quote our expression.
const char *device_fields_obstacle(const ToolError *errors, const FailedCommand *command,
                                   Additions additions)
{
    Strings options = {0};
    for (const ToolError *error = errors; error->line; error++)
        if (may_be_quoted(error))
            strings_add_once(&options, text_format("-D%s=" STAND_IN, error->name));
    additions.late = strings_concat(additions.late, options);
    Strings sources = options.count ? command_sources(command) : (Strings){0};
    FOR_EACH (const char *, source, sources) {
        Preprocessed text = preprocessed_read(command, &additions, *source, (Job){.file = NULL});
        FOR_EACH (const OwnLine, line, text.lines)
            if (strstr(line->text, "\"" STAND_IN "\""))
                return text_format("%s:%d makes a string of the name of a field that CUDA 13 "
                                   "removed from cudaDeviceProp, and the string would change. Use "
                                   "cudaDeviceGetAttribute there, or CUDA 12.9",
                                   line->file, line->number);
    }
    return NULL;
}

Strings device_fields_options(const ToolError *errors)
{
    Strings options = {0};
    for (const ToolError *error = errors; error->line; error++)
        if (text_after(error->name, "nvcc_shim_name_") && strstr(error->message, "cudaDeviceProp"))
            strings_add_once(&options, text_format("-D%s=NVCC_SHIM_IS_FIELD", error->name));
    return options;
}
