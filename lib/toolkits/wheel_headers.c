#include "toolkits/wheel_headers.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"

enum { PYTHON_SECONDS = 10 };

// From CUDA 13 most wheels share nvidia/cu13. The others have a folder each, and only the wheel's
// name tells its release: nvidia/cublas comes from nvidia_cublas_cu12.
static bool fits(const char *modules, const char *name, int major)
{
    return text_equal(name, text_format("cu%d", major)) ||
           fs_glob(modules, text_format("nvidia_%s_cu%d-*.dist-info", name, major)).count;
}

Strings wheel_headers_for(const char *header, const Nvcc *nvcc)
{
    const char *python = environment_or(PYTHON_VARIABLE, python_of_command((Strings){0}));
    Strings folders = {0}, directories = python_module_directories(python, PYTHON_SECONDS);
    bool has_header = false;
    FOR_EACH (const char *, modules, directories) {
        Strings includes = fs_glob(*modules, "nvidia/*/include");
        FOR_EACH (const char *, include, includes) {
            const char *name = path_base(path_parent(*include));
            // These are parts of the compiler, and must be of its very release.
            if (text_has_word("cuda_runtime cuda_nvcc cuda_cccl", name) ||
                !fits(*modules, name, version_major(nvcc->toolkit.version)))
                continue;
            LIST_PUSH(&folders, *include);
            has_header |= fs_exists(path_join(*include, header));
        }
    }
    return has_header ? folders : (Strings){0};
}
