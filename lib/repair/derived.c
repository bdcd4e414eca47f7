#include "repair/derived.h"

#include "base/path.h"
#include "os/file.h"
#include "repair/function_types.h"

#include <string.h>

#define MADE_HERE "/* Made by nvcc-shim from this machine's toolkit. */\n"

// The last reserved words of cudaDeviceProp get the old names, so its size and layout stay.
static const char *with_old_properties(const char *name, const char *types)
{
    (void)name;
    Strings fields = STRINGS("clockRate", "memoryClockRate", "computeMode", "deviceOverlap",
                             "kernelExecTimeoutEnabled", "maxTexture1DLinear",
                             "singleToDoublePrecisionPerfRatio", "cooperativeMultiDeviceLaunch");
    const char *start = strstr(types, "struct __device_builtin__ cudaDeviceProp");
    const char *count = start ? text_after_marker(start, strlen(start), " reserved[") : NULL;
    const char *rest = count, *end = start ? strstr(start, "\n};") : NULL;
    int words = rest ? text_take_number(&rest) : 0;
    if (words <= (int)fields.count || !end || rest > end || *rest != ']')
        return "";
    return text_format("%.*s%d], %s%s", (int)(count - types), types, words - (int)fields.count,
                       strings_join(fields, ", "), rest + 1);
}

static const char *with_function_types(const char *name, const char *header)
{
    return text_format("#pragma once\n#pragma GCC system_header\n#include_next <%s>\n%s", name,
                       function_types_of(header));
}

// Each makes a header in derived/ from the toolkit's header of the same name, which may be empty.
static const struct {
    const char *name;
    const char *(*derive)(const char *name, const char *text);
} derivations[] = {
    {"driver_types.h", with_old_properties},
    {"function_types/cudaTypedefs.h", with_function_types},
    {"function_types/cudaEGLTypedefs.h", with_function_types},
    {"function_types/cudaGLTypedefs.h", with_function_types},
    {"function_types/cudaProfilerTypedefs.h", with_function_types},
    {"function_types/cudaVDPAUTypedefs.h", with_function_types},
};

GeneratedFiles derived_files(const char *headers)
{
    GeneratedFiles files = {0};
    for (size_t i = 0; i < COUNT_OF(derivations); i++) {
        const char *name = path_base(derivations[i].name);
        File source = {.bytes = ""};
        file_read(path_join(headers, name), ANY_SIZE, &source);
        LIST_PUSH(&files, (GeneratedFile){path_join("derived", derivations[i].name),
                                          text_format(MADE_HERE "%s",
                                                      derivations[i].derive(name, source.bytes))});
    }
    return files;
}
