#include "build_tools/cmake_suffix.h"

#include "base/path.h"
#include "os/fs.h"
#include "os/report.h"

#include <string.h>

#define MODULE "CMakeDetermineCUDACompiler.cmake"

// CMake takes this module in the place of its own, which makes the check. Only the search for the
// compiler sees the list without suffixes. A list that was in the cache alone stays so.
static const char module[] =
    "set(_nvcc_shim_list \"${CMAKE_CUDA_ARCHITECTURES}\")\n"
    "string(REGEX REPLACE \"([0-9])[af]\" \"\\\\1\" _nvcc_shim_plain \"${_nvcc_shim_list}\")\n"
    "if(_nvcc_shim_plain STREQUAL _nvcc_shim_list)\n"
    "  include(\"${CMAKE_ROOT}/Modules/" MODULE "\")\n"
    "else()\n"
    "  set(CMAKE_CUDA_ARCHITECTURES \"${_nvcc_shim_plain}\")\n"
    "  include(\"${CMAKE_ROOT}/Modules/" MODULE "\")\n"
    "  unset(CMAKE_CUDA_ARCHITECTURES)\n"
    "  if(NOT \"${CMAKE_CUDA_ARCHITECTURES}\" STREQUAL \"${_nvcc_shim_list}\")\n"
    "    set(CMAKE_CUDA_ARCHITECTURES \"${_nvcc_shim_list}\")\n"
    "  endif()\n"
    "endif()\n";

// The first target with a suffix in the list that CMake has refused, or NULL.
static const char *refused_target(File output)
{
    const char *rest = text_after_marker(output.bytes, output.length, "CMAKE_CUDA_ARCHITECTURES:");
    const char *end = rest ? strstr(rest, "is not one of the following") : NULL;
    Strings names = text_split(end ? text_copy(rest, (size_t)(end - rest)) : "", " ;-\r\n");
    Arch arch;
    FOR_EACH (const char *, name, names)
        if (arch_parse_number(*name, &arch) && arch.suffix && !strchr(*name, '.'))
            return *name;
    return NULL;
}

Strings cmake_suffix_run_again(Strings command, File output, const BuildContext *context)
{
    if (!text_equal(path_base(command.items[0]), "cmake") || strings_contain(command, "--build") ||
        !settings_is(&context->settings, COMPAT_IS_ON) || !context->directory.root ||
        strstr(strings_join(command, " "), "CMAKE_MODULE_PATH"))
        return (Strings){0};
    const char *target = refused_target(output);
    const char *folder = path_join(context->directory.root, "cmake-modules");
    if (!target || !fs_make_directories(folder) ||
        !file_replace(path_join(folder, MODULE), module, strlen(module), 0644))
        return (Strings){0};
    report("this CMake refuses the target %s, though it can build for it; trying again without "
           "that check",
           target);
    return strings_concat(command, STRINGS(text_format("-DCMAKE_MODULE_PATH=%s", folder)));
}
