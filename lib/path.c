#include "path.h"

#include "environment.h"
#include "fs.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *path_join(const char *directory, const char *name)
{
    Buffer path = {0};
    buffer_add(&path, directory);
    buffer_add(&path, text_ends_with(directory, "/") ? "" : "/");
    buffer_add(&path, name);
    return path.bytes;
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : text_copy(path, (size_t)(slash - path));
}

const char *path_absolute(const char *path)
{
    char directory[PATH_MAX];
    if (*path == '/' || !getcwd(directory, sizeof directory))
        return path;
    return path_join(directory, path);
}

const char *path_resolve(const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(resolved, strlen(resolved)) : NULL;
}

const char *path_link_target(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? NULL : text_copy(target, (size_t)length);
}

Strings path_glob(const char *directory, const char *pattern)
{
    Buffer literal = {0};
    for (; *directory; directory++) {
        buffer_add(&literal, strchr("*?[\\", *directory) ? "\\" : "");
        buffer_add_char(&literal, *directory);
    }
    Strings matches = {0};
    glob_t found = {0};
    glob(path_join(buffer_text(&literal), pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        LIST_PUSH(&matches, text_copy(found.gl_pathv[i], strlen(found.gl_pathv[i])));
    globfree(&found);
    return matches;
}

Strings path_directories(void)
{
    Strings directories = {0};
    const char *path = environment_or("PATH", "/usr/bin:/bin");
    do {
        size_t length = strcspn(path, ":");
        strings_add_once(&directories, length ? text_copy(path, length) : ".");
        path += length;
    } while (*path++);
    return directories;
}

const char *path_which(const char *command)
{
    if (strchr(command, '/'))
        return fs_is_program(command) ? command : NULL;
    Strings directories = path_directories();
    FOR_EACH (const char *, directory, directories) {
        const char *path = path_join(*directory, command);
        if (fs_is_program(path))
            return path;
    }
    return NULL;
}

const char *path_user_directory(const char *variable, const char *below_home)
{
    // A relative value would put our files into whatever tree is being built.
    const char *base = environment_or(variable, ""), *home = environment_or("HOME", "");
    if (*base == '/')
        return path_join(base, "nvcc-shim");
    return *home == '/' ? path_join(path_join(home, below_home), "nvcc-shim") : NULL;
}

char *path_temporary_template(void)
{
    return text_format("%s/nvcc-shim.XXXXXX", path_absolute(environment_or("TMPDIR", "/tmp")));
}
