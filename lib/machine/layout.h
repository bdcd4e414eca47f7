// Where a toolkit keeps its parts: NVIDIA's installer, conda and Debian all differ.
#ifndef LAYOUT_H
#define LAYOUT_H

#include "machine/probe.h"

// Resolved directories, NULL where the part was not found.
typedef struct {
    const char *headers, *libraries, *libdevice;
    const char *root;         // above the compiler's own bin
    Strings tool_directories; // where ptxas and the like may be
} Layout;

Layout layout_of(const Nvcc *nvcc, int seconds);
// The CUDA headers in a directory that also holds the system's; none if it holds CUDA's alone.
Strings layout_headers_among_system(const char *headers);

#endif
