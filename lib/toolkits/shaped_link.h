// Tells a toolkit-shaped directory from a real toolkit. lib/toolkit_dir/shaped_dir.h makes them.
#ifndef SHAPED_LINK_H
#define SHAPED_LINK_H

// In such a directory, the link that names its compiler.
#define COMPILER_LINK "nvcc-shim.compiler"
// Another, whose text is the flags that it was made with, if there were any.
#define FLAGS_LINK "nvcc-shim.flags"

// The flags of the enclosing `run` or `env`, as FLAGS_LINK has them.
#define FLAGS_VARIABLE "_NVCC_SHIM_FLAGS"
// Set for a compiler that the shim starts, so that the calls it makes pass straight through.
#define INSIDE_VARIABLE "_NVCC_SHIM_INSIDE"
// The file in which the shim's calls report to `run`. It exists as long as that `run` lasts.
#define SUMMARY_VARIABLE "_NVCC_SHIM_SUMMARY"
// How the file name of the preloaded library starts.
#define PRELOAD_NAME "libnvcc-shim"

typedef struct {
    const char *directory; // NULL if there is none
    const char *compiler;  // which may be gone
    const char *flags;     // NULL for none
} ShapedLink;

// The directory whose bin/nvcc is `program`, or is linked to by it.
ShapedLink shaped_link_of(const char *program);

#endif
