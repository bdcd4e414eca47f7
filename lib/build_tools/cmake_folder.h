// CMake's build folders, each of which keeps the nvcc that it was first configured with.
#ifndef CMAKE_FOLDER_H
#define CMAKE_FOLDER_H

#include "base/text.h"

// After `command`, which began at the file time `start` and passed: warns if it has configured a
// folder whose later builds will not reach the shim.
void cmake_folder_report_real_nvcc(Strings command, int64_t start);

#endif
