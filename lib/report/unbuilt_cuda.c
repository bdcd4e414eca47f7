#include "report/unbuilt_cuda.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/file.h"
#include "os/fs.h"

// A larger tree is taken for more than one project.
enum { ENTRY_LIMIT = 5000 };

static bool uses_cuda(const char *object)
{
    MemMark mark = mem_mark();
    File file;
    bool does = !file_read(object, ANY_SIZE, &file);
    Strings signs = STRINGS("nv_fatbin", "cuInit", "cuLaunch", "nvrtc", "libcuda", "cudaMalloc");
    FOR_EACH (const char *, sign, signs)
        does = does || text_after_marker(file.bytes, file.length, *sign);
    mem_release_to(mark);
    return does;
}

// Hidden folders and Python's environments hold other people's files.
static void add_entries(Strings *paths, const char *folder)
{
    Strings names = fs_list(folder);
    bool is_environment =
        strings_contain(names, "pyvenv.cfg") || strings_contain(names, "conda-meta");
    FOR_EACH (const char *, name, names)
        if (**name != '.' && !is_environment)
            LIST_PUSH(paths, path_join(folder, *name));
}

const char *unbuilt_cuda_source(int64_t start)
{
    Strings paths = {0}, objects = {0};
    const char *source = NULL;
    add_entries(&paths, ".");
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        FileStatus status = fs_link_status(path);
        bool is_object = pattern_any_matches("*.o *.ptx *.cubin *.fatbin", path);
        if (paths.count > ENTRY_LIMIT || (is_object && status.modified < start))
            return NULL;
        if (status.type == FILE_DIRECTORY)
            add_entries(&paths, path);
        else if (is_object)
            LIST_PUSH(&objects, path);
        else if (!source && text_ends_with(path, ".cu"))
            source = path;
    }
    FOR_EACH (const char *, object, objects)
        if (!source || uses_cuda(*object))
            return NULL;
    return objects.count ? source : NULL;
}
