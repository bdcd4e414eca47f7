#include "build_tools/toolchain_env.h"

#include "base/path.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"
#include "toolkits/host_compiler.h"
#include "toolkits/locate.h"
#include "toolkits/wheel_headers.h"

// Torch's setup.py stops at a g++ that is too new for the toolkit, before it ever calls nvcc.
static bool has_better_gxx_than_torch_sees(const BuildContext *context)
{
    bool has_repairs = settings_is(&context->settings, COMPAT_IS_ON);
    if (fs_exists(path_join(context->directory.root, HOST_FOLDER)))
        return true;
    if (!has_repairs && !context->flags.cuda)
        return false;
    int seconds = settings_number(&context->settings, SETTING_TIMEOUT);
    if (!python_find_torch(python_module_directories(context->python, seconds)).cuda_version)
        return false;
    // Torch tests CXX, and gives nvcc CC.
    const Nvcc *nvcc = &context->nvcc;
    return host_compiler_is_refused(nvcc, environment_or("CXX", "c++")) &&
           (has_repairs ? host_compiler_accepted(nvcc) != NULL
                        : !host_compiler_is_refused(nvcc, environment_or("CC", NULL)));
}

void toolchain_env_add(Setup *setup, const BuildContext *context)
{
    if (has_better_gxx_than_torch_sees(context))
        LIST_PUSH(&setup->edits, "TORCH_DONT_CHECK_COMPILER_ABI=1");
    // A shell may activate another Python later.
    if (context->command && context->python && settings_is(&context->settings, COMPAT_IS_ON))
        LIST_PUSH(&setup->edits, environment_edit(PYTHON_VARIABLE, fs_absolute(context->python)));
}
