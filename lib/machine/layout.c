// The directories that a variable of nvcc's profile passes with `option`.
#include "machine/layout.h"

#include "base/path.h"
#include "nvcc/tool_output.h"
#include "nvcc/words.h"
#include "os/fs.h"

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

// The first of `named`, then of `patterns` below each root, in which `witness` matches something.
static const char *find_part(Strings named, Strings roots, Strings patterns, const char *witness)
{
    FOR_EACH (const char *, root, roots)
        FOR_EACH (const char *, pattern, patterns)
            strings_extend(&named, fs_glob(*root, *pattern));
    FOR_EACH (const char *, directory, named)
        if (**directory && fs_glob(*directory, witness).count)
            return fs_resolve(*directory);
    return NULL;
}

Layout layout_of(const Nvcc *nvcc, int seconds)
{
    // The profile knows best. Debian's leaves out what is in the system's default places.
    Strings profile = probe_profile(nvcc, (Strings){0}, (Strings){0}, seconds), roots = {0};
    Layout layout = {0};
    const char *behind = fs_resolve(nvcc->behind);
    if (behind)
        LIST_PUSH(&layout.tool_directories, path_parent(behind));
    strings_add_once(&layout.tool_directories, path_parent(nvcc->path));
    FOR_EACH (const char *, directory, layout.tool_directories)
        LIST_PUSH(&roots, path_parent(*directory));
    layout.root = path_parent(path_parent(behind ? behind : nvcc->path));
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

Strings layout_headers_among_system(const char *headers)
{
    static const char patterns[] =
        "cuda* cccl cub cublas* cuComplex.h cudnn* cufft* cufile* cupti* curand* cusolver* "
        "cusparse* "
        "crt thrust nccl* npp* nv nvToolsExt* nvblas* nvfunctional nvjpeg* nvml.h nvrtc* nvtx3 "
        "nvvm.h nvPTXCompiler.h nvJitLink.h builtin_types.h channel_descriptor.h "
        "common_functions.h cooperative_groups* device_*.h* driver_*.h fatbinary* fatBinaryCtl.h "
        "host_config.h host_defines.h library_types.h math_constants.h math_functions* mma.h "
        "sm_[0-9]* surface_* texture_* vector_*";
    Strings found = {0}, each = text_split(patterns, " ");
    if (fs_exists(path_join(headers, "stdlib.h")))
        FOR_EACH (const char *, pattern, each)
            strings_extend(&found, fs_glob(headers, *pattern));
    return found;
}
