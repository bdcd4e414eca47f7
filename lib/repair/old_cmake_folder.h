// A CMake folder that release 0.2 configured with --fit gives its host compilers that release's
// headers, by a toolchain file. Its CUDA files need the same headers: a cudaDeviceProp may be
// filled in one kind of file and read in the other, and its links do not come through the shim.
#ifndef OLD_CMAKE_FOLDER_H
#define OLD_CMAKE_FOLDER_H

#include "base/text.h"

// The options for nvcc; none unless the working directory is in such a folder. Takes NULL too.
Strings old_cmake_folder_options(const char *toolkit_dir);

#endif
