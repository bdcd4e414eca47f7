#include "toolkit_dir/old_folders.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

#define ADVICE "Delete the build folder and configure again"

const char *old_folders_link_problem(const char *self)
{
    if (!self || !strstr(self, "/nvcc-shim.compilers/"))
        return NULL;
    return text_format(
        "the link %s is from nvcc-shim 0.3, and no longer leads to a compiler. " ADVICE
        ", in a new shell if this one ran 'nvcc-shim env'",
        self);
}

void old_folders_close_toolchain(const char *root)
{
    const char *path = path_join(root, "nvcc-shim.compat/toolchain.cmake");
    if (fs_exists(path))
        file_ensure(path, "message(FATAL_ERROR \"" ADVICE ": nvcc-shim 0.2 configured it.\")\n",
                    0644);
}
