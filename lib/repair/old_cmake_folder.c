#include "repair/old_cmake_folder.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

Strings old_cmake_folder_options(const char *toolkit_dir)
{
    const char *headers = toolkit_dir ? path_join(toolkit_dir, "nvcc-shim.compat") : NULL;
    const char *directory = headers && fs_exists(headers) ? fs_resolve(".") : NULL;
    File cache = {.bytes = ""};
    while (directory && strlen(directory) > 1 &&
           !file_read(path_join(directory, "CMakeCache.txt"), ANY_SIZE, &cache))
        directory = path_parent(directory);
    if (!directory || !strstr(cache.bytes, path_join(headers, "toolchain.cmake")))
        return (Strings){0};
    return STRINGS("-I", text_format("\"%s\"", headers), "-Xcompiler", "-D__NV_LEGACY_LAUNCH");
}
