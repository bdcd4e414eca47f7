#include "repair/derived.h"

#include "base/path.h"
#include "os/file.h"
#include "repair/function_types.h"

#define MADE_HERE "/* Made by nvcc-shim from this machine's toolkit. */\n"

GeneratedFiles derived_files(const char *headers)
{
    GeneratedFiles files = {0};
    Strings names = STRINGS("cudaTypedefs.h", "cudaEGLTypedefs.h", "cudaGLTypedefs.h",
                            "cudaProfilerTypedefs.h", "cudaVDPAUTypedefs.h");
    FOR_EACH (const char *, name, names) {
        File source = {.bytes = ""};
        file_read(path_join(headers, *name), ANY_SIZE, &source);
        const char *text = text_format(MADE_HERE "#pragma once\n#pragma GCC system_header\n"
                                                 "#include_next <%s>\n%s",
                                       *name, function_types_of(source.bytes));
        LIST_PUSH(&files, (GeneratedFile){path_join("derived/function_types", *name), text});
    }
    return files;
}
