#include "toolkits/inventory.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "toolkits/store.h"

static Strings likely_directories(Strings module_directories)
{
    static const char *const roots[] = {"CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX", "VIRTUAL_ENV"};
    static const char *const system[] = {"usr/local/cuda*/bin",
                                         "opt/cuda*/bin",
                                         "opt/cuda*/*/bin",
                                         "opt/nvidia/cuda*/bin",
                                         "Developer/NVIDIA/CUDA-*/bin",
                                         "opt/nvidia/hpc_sdk/*/*/cuda/*/bin"};
    static const char *const wheels[] = {"nvidia/*/bin", "torch/bin", "triton/backends/nvidia/bin",
                                         "triton/third_party/cuda/bin"};
    Strings directories = places_on_path();
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (environment_or(roots[i], NULL))
            LIST_PUSH(&directories, path_join(environment_or(roots[i], ""), "bin"));
    for (size_t i = 0; i < COUNT_OF(system); i++)
        strings_extend(&directories, fs_glob("/", system[i]));
    FOR_EACH (const char *, modules, module_directories)
        for (size_t i = 0; i < COUNT_OF(wheels); i++)
            strings_extend(&directories, fs_glob(*modules, wheels[i]));
    return strings_concat(strings_concat(directories, store_find(STORE_WHEEL_ROOTS "/bin")),
                          store_find("bin"));
}

Strings inventory_find(const char *program, Strings module_directories)
{
    Strings found = {0}, identities = {0}, directories = likely_directories(module_directories);
    FOR_EACH (const char *, directory, directories) {
        const char *path = path_join(*directory, program), *identity = fs_identity(path);
        if (fs_is_program(path) && !strings_contain(identities, identity)) {
            LIST_PUSH(&identities, identity);
            LIST_PUSH(&found, fs_absolute(path));
        }
    }
    return found;
}
