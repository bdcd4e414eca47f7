#include "repair/folder.h"

#include "base/path.h"
#include "os/capture.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"
#include "repair/derived.h"
#include "repair/own_cub.h"
#include "repair/thrust_namespaces.h"
#include "toolkits/layout.h"

#include <errno.h>
#include <string.h>

enum { COMPILE_SECONDS = 120 };

static const GeneratedFile own_files[] = {
#include "headers.embed"
};

typedef struct {
    const char *folder;
    GeneratedFiles (*make)(const char *cccl);
} CcclCopy;

static const CcclCopy cccl_copies[] = {{"derived/renamed_cub", own_cub_renamed_files},
                                       {"derived/thrust_namespaces", thrust_namespaces_files}};

static const char *hook(bool is_before)
{
    Buffer text = {0};
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)); i++) {
        Strings headers = repair_words(is_before ? repair->before_cuda : repair->after_cuda);
        FOR_EACH (const char *, header, headers)
            buffer_add(&text, text_format("#ifdef %s\n#include \"%s\"\n#endif\n",
                                          repair_macro(repair), *header));
    }
    return buffer_text(&text);
}

// Only the outermost of CUDA's headers reads the hooks: inside it, the others may be half read.
static const char *forwarder(const char *name)
{
    return text_format("#pragma GCC system_header\n"
                       "#ifdef NVCC_SHIM_IN_CUDA_HEADER\n#include_next <%s>\n#else\n"
                       "#define NVCC_SHIM_IN_CUDA_HEADER\n"
                       "#include \"../before_cuda.h\"\n#include_next <%s>\n"
                       "#include \"../after_cuda.h\"\n"
                       "#undef NVCC_SHIM_IN_CUDA_HEADER\n#endif\n",
                       name, name);
}

static GeneratedFiles all_files(const char *headers)
{
    GeneratedFiles files = headers ? derived_files(headers) : (GeneratedFiles){0};
    for (size_t i = 0; i < COUNT_OF(own_files); i++)
        LIST_PUSH(&files, own_files[i]);
    LIST_PUSH(&files, (GeneratedFile){"before_cuda.h", hook(true)});
    LIST_PUSH(&files, (GeneratedFile){"after_cuda.h", hook(false)});
    Strings paths = headers ? fs_glob(headers, "*.h") : (Strings){0};
    FOR_EACH (const char *, path, paths)
        if (layout_is_cuda_header(path_base(*path)))
            LIST_PUSH(&files, (GeneratedFile){path_join(FORWARDERS_FOLDER, path_base(*path)),
                                              forwarder(path_base(*path))});
    return files;
}

static bool write_files(const char *folder, GeneratedFiles files)
{
    FOR_EACH (GeneratedFile, file, files) {
        const char *path = path_join(folder, file->name);
        if (!fs_make_directories(path_parent(path)) || !file_ensure(path, file->text, 0644))
            return false;
    }
    return true;
}

// The program that fills the folder is the directory's own copy of the shim, or as old as that.
static const char *stamp_of(const char *toolkit_dir, const char *headers)
{
    Strings parts = STRINGS(NVCC_SHIM_VERSION, fs_identity(path_join(toolkit_dir, "bin/nvcc")));
    if (headers)
        strings_extend(&parts, STRINGS(headers, fs_identity(headers),
                                       fs_identity(path_join(headers, "driver_types.h"))));
    return text_hash_name(strings_join(parts, "\n"));
}

static bool ensure_common_files(const char *folder, const char *headers, const char *stamp)
{
    File current;
    if (file_read(path_join(folder, "stamp"), ANY_SIZE, &current) &&
        text_equal(current.bytes, stamp))
        return true;
    GeneratedFiles files = all_files(headers);
    LIST_PUSH(&files, (GeneratedFile){"stamp", stamp});
    return write_files(folder, files);
}

// A copy reads hundreds of files, so it is made only for a repair that needs it. The link comes
// last, and so says that the copy is whole.
static bool ensure_copy(const char *folder, CcclCopy wanted, const char *headers, const char *stamp)
{
    const char *link = path_join(folder, wanted.folder);
    const char *cccl = path_join(headers, "cccl");
    cccl = fs_exists(cccl) ? cccl : headers;
    const char *identity = text_format("%s %s", stamp, fs_identity(path_join(cccl, "cub")));
    const char *copy = text_format("%s.%s", link, text_hash_name(identity));
    const char *earlier = fs_link_target(link);
    if (earlier && text_equal(earlier, path_base(copy)))
        return true;
    if (earlier)
        fs_remove_tree(path_join(path_parent(link), path_base(earlier)));
    return write_files(copy, wanted.make(cccl)) && fs_replace_link(path_base(copy), link);
}

const char *folder_ensure_for(const Repair *repair, const FailedCommand *command)
{
    if (!command->toolkit_dir)
        return NULL;
    const char *folder = path_join(command->toolkit_dir, REPAIRS_FOLDER);
    const char *headers = layout_of(command->nvcc, command->seconds).headers;
    const char *stamp = stamp_of(command->toolkit_dir, headers);
    bool is_written = ensure_common_files(folder, headers, stamp);
    for (size_t i = 0; i < COUNT_OF(cccl_copies) && is_written && headers; i++)
        if (strings_contain(repair_words(repair->first), cccl_copies[i].folder))
            is_written = ensure_copy(folder, cccl_copies[i], headers, stamp);
    if (is_written)
        return folder;
    report("cannot write the headers for repairs into %s: %s", folder, strerror(errno));
    return NULL;
}

const char *folder_path(const char *folder, const char *name)
{
    const char *outside = text_after(name, "../");
    return outside ? path_join(path_parent(folder), outside) : path_join(folder, name);
}

const char *folder_object(const char *folder, const char *source, const FailedCommand *command)
{
    const char *path = path_join(folder, source);
    Strings argv = strings_concat(command->compiler.argv, STRINGS("-O2", "-c", "-x", "c", path));
    if (command->decision)
        LIST_PUSH(&argv, "-Xcompiler");
    else
        strings_extend(&argv, STRINGS("-I", folder_path(folder, "../include")));
    LIST_PUSH(&argv, "-fPIC");
    const char *key = text_format("%s %s", strings_join(argv, " "), fs_identity(path));
    const char *object = text_format("%s.%s.o", path, text_hash_name(key));
    if (fs_exists(object))
        return object;
    // Parallel links each compile a copy of their own, and then give it the shared name.
    const char *scratch = fs_make_unique_directory(path, 0700);
    if (!scratch)
        return NULL;
    const char *made = path_join(scratch, "made.o");
    strings_extend(&argv, STRINGS("-o", made));
    Answer answer = capture((Question){argv, command->compiler.file,
                                       .environment = command->compiler.environment,
                                       .with_stderr = true, .seconds = COMPILE_SECONDS});
    bool is_made = answer.succeeded && fs_rename(made, object);
    fs_remove_tree(scratch);
    return is_made ? object : NULL;
}
