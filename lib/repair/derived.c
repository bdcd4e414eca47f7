#include "repair/derived.h"

#include "base/path.h"
#include "base/quote.h"
#include "os/file.h"
#include "os/fs.h"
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

static const char *as_copy_of(const char *path, const char *text)
{
    return text_format("#pragma GCC system_header\n#line 1 %s\n%s", quote_c_path(path), text);
}

static void add_copies(GeneratedFiles *files, const char *root, const char *name, HeaderEdit *edit)
{
    const char *path = path_join(root, name);
    Strings children = fs_list(path);
    FOR_EACH (const char *, child, children)
        add_copies(files, root, path_join(name, *child), edit);
    File file;
    const char *text = file_read(path, ANY_SIZE, &file) ? edit(name, file.bytes) : NULL;
    if (text)
        LIST_PUSH(files, (GeneratedFile){name, as_copy_of(path, text)});
}

GeneratedFiles derived_copies(const char *root, Strings folders, HeaderEdit *edit)
{
    GeneratedFiles files = {0};
    FOR_EACH (const char *, folder, folders)
        add_copies(&files, root, *folder, edit);
    return files;
}
