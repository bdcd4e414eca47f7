#include "build_tools/cmake_folder.h"

#include "base/path.h"
#include "base/quote.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"
#include "toolkits/locate.h"

#include <string.h>

// CMake writes this file each time that it configures.
#define STAMP "CMakeFiles/cmake.check_cache"

// The folder is an argument, the working directory, or one that a preset names, as out/build/debug.
static const char *configured_folder(Strings command, int64_t start)
{
    Strings stamps = STRINGS(STAMP);
    FOR_EACH (const char *, word, command) {
        const char *attached = text_after(*word, "-B=") ? *word + 3 : text_after(*word, "-B");
        LIST_PUSH(&stamps, path_join(attached && *attached ? attached : *word, STAMP));
        if (text_after(*word, "--preset"))
            for (const char *below = "*/*/*/" STAMP; *below == '*'; below += 2)
                strings_extend(&stamps, fs_glob(".", below));
    }
    FOR_EACH (const char *, stamp, stamps)
        if (fs_status(*stamp).type == FILE_REGULAR && fs_status(*stamp).modified >= start)
            return path_parent(path_parent(*stamp));
    return NULL;
}

static const char *value_in(const char *path, const char *marker, const char *ends)
{
    File file;
    const char *value = file_read(path, ANY_SIZE, &file)
                            ? text_after_marker(file.bytes, file.length, marker)
                            : NULL;
    return value ? text_copy(value, strcspn(value, ends)) : NULL;
}

// That of the CUDA language, which the cache lacks if the project sets it, or else FindCUDA's.
static const char *recorded_compiler(const char *folder)
{
    const char *newest = NULL;
    Strings records = fs_glob(folder, "CMakeFiles/*/CMakeCUDACompiler.cmake");
    FOR_EACH (const char *, record, records)
        if (!newest || fs_status(*record).modified > fs_status(newest).modified)
            newest = *record;
    return newest ? value_in(newest, "set(CMAKE_CUDA_COMPILER \"", "\"")
                  : value_in(path_join(folder, "CMakeCache.txt"),
                             "\nCUDA_NVCC_EXECUTABLE:FILEPATH=", "\r\n");
}

void cmake_folder_report_real_nvcc(Strings command, int64_t start)
{
    if (!text_equal(path_base(command.items[0]), "cmake") || strings_contain(command, "--build"))
        return;
    const char *folder = configured_folder(command, start);
    const char *nvcc = folder ? recorded_compiler(folder) : NULL;
    if (nvcc && text_equal(path_base(nvcc), "nvcc") && !locate_is_shim(nvcc))
        report("summary: warning: this CMake folder keeps %s, so a plain build does not use the "
               "shim. Build with: nvcc-shim run --fit -- %s",
               quote_one_line(nvcc), quote_sh_command(STRINGS("cmake", "--build", folder)));
}
