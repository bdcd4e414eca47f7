// The links that give a directory the shape of a toolkit, with all that the real one has.
#ifndef SHAPED_TREE_H
#define SHAPED_TREE_H

#include "toolkits/layout.h"

// A second root, for CUDA_HOME, where the toolkit shares its bin with other programs. The first
// root's bin is on PATH, and they must not come to stand before the user's own there.
#define SHAPED_HOME "nvcc-shim.home"
// A link to the root that CMake is to be told, where nvcc's own answer would not do.
#define CMAKE_ROOT_LINK "nvcc-shim.cmake-root"
// The libraries once more, for LIBRARY_PATH. CMake leaves a folder on that list out of its RUNPATH,
// so it must be another than the one that CMake links through.
#define LINKER_FOLDER "nvcc-shim.lib"

// How many folders above the toolkit's root its neighbours lie, as in the HPC SDK; 0 for none.
int shaped_tree_depth(const Layout *layout);
// The root below `top`, with that many of the real root's names before it.
const char *shaped_tree_root(const char *top, const Layout *layout);
// Whether this root has what the real one lacks for a link to succeed.
bool shaped_tree_completes(const char *root);
// Creates or repairs all of it but the shim itself. False, with errno set, if it cannot.
bool shaped_tree_fill(const char *top, const Nvcc *nvcc, const Layout *layout);

#endif
