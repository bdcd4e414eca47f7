// Tells a toolkit-shaped directory from a real toolkit. lib/clients/shaped_dir.h makes them.
// In such a directory, the link that names its compiler.
#ifndef SHAPED_LINK_H
#define SHAPED_LINK_H

#define COMPILER_LINK "nvcc-shim.compiler"

typedef struct {
    const char *directory; // NULL if there is none
    const char *compiler;  // which may be gone
} ShapedLink;

// The directory whose bin/nvcc is `program`, or is linked to by it.
ShapedLink shaped_link_of(const char *program);

#endif
