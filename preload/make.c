#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "make.h"

#include "compilers.h"
#include "intercept/preload_protocol.h"
#include "objects.h"
#include "variables.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#pragma weak program_invocation_short_name

enum { WORKING_DIRECTORY = -100 }; // AT_FDCWD, whose header would declare stat

// Written only in make, which has one thread.
static const char *awaiting_stat;
static bool was_misled;

bool make_was_misled(void)
{
    return was_misled;
}

static bool is_make(void)
{
    const char *name = program_invocation_short_name;
    return equal(name, "make") || equal(name, "gmake");
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int eaccess(const char *path, int mode)
{
    static Function next;
    int result = ((int (*)(const char *, int))objects_next_cached("eaccess", &next))(path, mode);
    if (result == 0 || errno != ENOENT || mode != X_OK || !is_make())
        return result;
    if (!variables_get(environ, PRELOAD_VARIABLE) || !compilers_is_missing_nvcc(path))
        return result;
    awaiting_stat = path;
    was_misled = true;
    return 0;
}

// The stat that follows is answered with the shim's file.
static const char *path_to_examine(const char *path)
{
    if (!awaiting_stat)
        return path;
    bool is_awaited = path == awaiting_stat && compilers_is_missing_nvcc(path);
    awaiting_stat = NULL;
    return is_awaited ? variables_get(environ, PRELOAD_VARIABLE) : path;
}

int stat(const char *path, void *status)
{
    static Function next;
    Function real = objects_next_cached("stat", &next);
    path = path_to_examine(path);
    // glibc before 2.33 has no such function, but dlsym finds this one.
    return real ? ((int (*)(const char *, void *))real)(path, status)
                : (int)syscall(SYS_newfstatat, WORKING_DIRECTORY, path, status, 0);
}

// The stat of programs that were built with such a glibc.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __xstat(int layout, const char *path, void *status)
{
    static Function next;
    return ((int (*)(int, const char *, void *))objects_next_cached("__xstat", &next))(
        layout, path_to_examine(path), status);
}
