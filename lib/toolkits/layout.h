// Where a toolkit keeps its parts: NVIDIA's installer, its wheels, its HPC SDK, conda and Debian
// all differ. Resolved directories, NULL where the part was not found.
#ifndef LAYOUT_H
#define LAYOUT_H

#include "settings/cuda_library.h"
#include "toolkits/probe.h"

typedef struct {
    const char *headers, *libraries, *libdevice;
    Strings roots;   // above the bin of the nvcc that was found, and of the one behind it
    bool names_root; // its profile tells CMake where it is
} Layout;

Layout layout_of(const Nvcc *nvcc, int seconds);
// By their names, for folders that CUDA shares with other software.
bool layout_is_cuda_tool(const char *name);
bool layout_is_cuda_header(const char *name);
// Whether pip installed the file.
bool layout_is_wheel(const char *path);
// Whether a directory of headers holds the system's as well.
bool layout_is_among_system(const char *headers);
// Whether it has the libcudart.so that -lcudart looks for. NVIDIA's wheels do not.
bool layout_has_link_names(const Layout *layout);

typedef enum { DEFECT_NONE, DEFECT_NO_HEADERS, DEFECT_OTHER_HEADERS, DEFECT_NO_CCCL } Defect;

// What keeps the toolkit from compiling ordinary source.
Defect layout_defect(const Layout *layout, const Nvcc *nvcc);
// The release of its cuda_runtime_api.h, or 0.
int layout_header_version(const Layout *layout);
// Those of `wanted` whose headers it lacks.
CudaLibraries layout_lacks(const Layout *layout, CudaLibraries wanted);

#endif
