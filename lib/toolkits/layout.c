#include "toolkits/layout.h"

#include "base/path.h"
#include "base/pattern.h"
#include "machine/cache.h"
#include "nvcc/tool_output.h"
#include "nvcc/words.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

// The directories that a variable of nvcc's profile passes with `option`.
static Strings profile_directories(Strings profile, const char *variable, const char *option)
{
    Words words = {0};
    Strings directories = {0};
    words_of_file(tool_output_variable(profile, variable), false, SIZE_MAX, &words);
    FOR_EACH (Word, word, words)
        if (text_after(word->text, option))
            LIST_PUSH(&directories, text_after(word->text, option));
    return directories;
}

// The first of `named`, then of `patterns` below each root, in which `marker` matches something.
static const char *find_part(Strings named, Strings roots, Strings patterns, const char *marker)
{
    FOR_EACH (const char *, root, roots)
        FOR_EACH (const char *, pattern, patterns)
            strings_extend(&named, fs_glob(*root, *pattern));
    FOR_EACH (const char *, directory, named)
        if (**directory && fs_glob(*directory, marker).count)
            return fs_resolve(*directory);
    return NULL;
}

// The lines of the profile that matter here. Asking would take most of the time of a warm `run`.
static Strings remembered_profile(const Nvcc *nvcc, int seconds)
{
    const char *key = text_format(
        "profile %s %s %s %s %s", nvcc->path, fs_identity(nvcc->path), nvcc->behind,
        fs_identity(nvcc->behind),
        fs_identity(text_format("%s.profile", *nvcc->behind ? nvcc->behind : nvcc->path)));
    Strings kept = cache_load(key);
    if (kept.count)
        return kept;
    // The profile adds to these two, and the user's own may differ next time.
    Strings profile = probe_profile(nvcc, (Strings){0}, STRINGS("INCLUDES", "LIBRARIES"), seconds);
    FOR_EACH (const char *, edit, profile)
        if (text_has_word("_HERE_ TOP INCLUDES LIBRARIES NVVMIR_LIBRARY_DIR",
                          environment_edit_name(*edit)))
            LIST_PUSH(&kept, *edit);
    if (kept.count)
        cache_store(key, kept, CACHE_FOREVER);
    return kept;
}

Layout layout_of(const Nvcc *nvcc, int seconds)
{
    // The profile knows best. Debian's leaves out what is in the system's default places.
    Strings profile = remembered_profile(nvcc, seconds);
    Strings roots = STRINGS(path_parent(path_parent(nvcc->path)));
    const char *behind = fs_resolve(nvcc->behind);
    if (behind)
        strings_add_once(&roots, path_parent(path_parent(behind)));
    Layout layout = {.roots = roots, .names_root = *tool_output_variable(profile, "TOP")};
    // The compiler's own root is searched first.
    if (roots.count > 1)
        roots = STRINGS(roots.items[1], roots.items[0]);
    layout.headers = find_part(profile_directories(profile, "INCLUDES", "-I"), roots,
                               STRINGS("include", "targets/*/include"), "cuda_runtime.h");
    // A conda environment's own lib comes last, since it also holds libstdc++.
    layout.libraries =
        find_part(profile_directories(profile, "LIBRARIES", "-L"), roots,
                  STRINGS("targets/*/lib", "lib64", "lib/*-linux-gnu", "lib"), "libcudart*");
    layout.libdevice =
        find_part(STRINGS(tool_output_variable(profile, "NVVMIR_LIBRARY_DIR")), roots,
                  STRINGS("nvvm/libdevice", "libdevice", "lib/nvidia-cuda-toolkit/libdevice"), "*");
    return layout;
}

bool layout_is_wheel(const char *path)
{
    return strstr(path, "-packages/nvidia/");
}

bool layout_is_among_system(const char *headers)
{
    return fs_exists(path_join(headers, "stdlib.h"));
}

bool layout_has_link_names(const Layout *layout)
{
    return !fs_glob(layout->libraries, "libcudart.so.*").count ||
           fs_exists(path_join(layout->libraries, "libcudart.so"));
}

int layout_header_version(const Layout *layout)
{
    File file;
    const char *at = file_read(path_join(layout->headers, "cuda_runtime_api.h"), ANY_SIZE, &file)
                         ? text_after_marker(file.bytes, file.length, "#define CUDART_VERSION")
                         : NULL;
    if (!at)
        return 0;
    at += strspn(at, " \t");
    return text_take_number(&at);
}

Defect layout_defect(const Layout *layout, const Nvcc *nvcc)
{
    if (!layout->headers)
        return DEFECT_NO_HEADERS;
    // pip installs the parts one by one, and torch pins some of them.
    if (!layout_is_wheel(nvcc->path))
        return DEFECT_NONE;
    int version = layout_header_version(layout);
    if (version && version != nvcc->toolkit.version)
        return DEFECT_OTHER_HEADERS;
    return fs_exists(path_join(layout->headers, "nv/target")) ? DEFECT_NONE : DEFECT_NO_CCCL;
}

CudaLibraries layout_lacks(const Layout *layout, CudaLibraries wanted)
{
    CudaLibraries lacking = {0};
    FOR_EACH (const CudaLibrary, library, wanted)
        if (!layout->headers || !fs_exists(path_join(layout->headers, library->header)))
            LIST_PUSH(&lacking, *library);
    return lacking;
}

enum { NAMES_TOOLS, NAMES_HEADERS };
static const struct {
    const char *patterns;
} names[] = {
#include "layout-names.inc"
};

bool layout_is_cuda_tool(const char *name)
{
    return pattern_any_matches(names[NAMES_TOOLS].patterns, name);
}

bool layout_is_cuda_header(const char *name)
{
    return pattern_any_matches(names[NAMES_HEADERS].patterns, name);
}
