#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "compilers.h"

#include "objects.h"
#include "programs.h"
#include "toolkits/shaped_link.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// As in g++, g++-12 and clang-3.8, but not gcc-ar or clang-format.
static bool is_host_name(const char *name)
{
    static const char stems[][8] = {"cc", "c++", "gcc", "g++", "clang", "clang++"};
    for (size_t i = 0; i < sizeof stems / sizeof *stems; i++) {
        const char *version = after(name, stems[i]);
        if (version && !version[strspn(version, "-.0123456789")])
            return true;
    }
    return false;
}

// A triplet, such as x86_64-linux-gnu- or aarch64-linux-, may come first.
static bool ends_in_host_name(const char *name)
{
    if (is_host_name(name))
        return true;
    for (const char *dash = strchr(name, '-'); dash && (dash = strchr(dash + 1, '-'));)
        if (is_host_name(dash + 1))
            return true;
    return false;
}

// The shim is a link to nvcc-shim, or a copy in a toolkit-shaped directory. A cache starts the
// compiler itself, and that start is the one to redirect.
__attribute__((noinline)) static bool leads_to_a_compiler(const char *path)
{
    static const char marker[] = "../" COMPILER_LINK;
    char resolved[PATH_MAX + sizeof marker], target;
    if (!realpath(path, resolved))
        return false;
    char *name = strrchr(resolved, '/') + 1;
    if (equal(name, "nvcc-shim") || equal(name, "ccache") || equal(name, "sccache"))
        return false;
    memcpy(name, marker, sizeof marker);
    return readlink(resolved, &target, 1) < 0;
}

bool compilers_is_real(const char *path)
{
    const char *name = name_of(path);
    return (equal(name, "nvcc") || ends_in_host_name(name)) && programs_is_runnable(path) &&
           leads_to_a_compiler(path);
}

bool compilers_is_sccache_for_host(const char *path, const char *first_argument)
{
    return equal(name_of(path), "sccache") && first_argument &&
           ends_in_host_name(name_of(first_argument)) && programs_is_runnable(path);
}

bool compilers_is_missing_nvcc(const char *path)
{
    return *path == '/' && equal(name_of(path), "nvcc") && access(path, F_OK) != 0 &&
           errno == ENOENT;
}
