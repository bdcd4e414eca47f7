#include "os/places.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"

#include <string.h>
#include <unistd.h>

Strings places_on_path(void)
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

const char *places_which(const char *command)
{
    if (strchr(command, '/'))
        return fs_is_program(command) ? command : NULL;
    Strings directories = places_on_path();
    FOR_EACH (const char *, directory, directories) {
        const char *path = path_join(*directory, command);
        if (fs_is_program(path))
            return path;
    }
    return NULL;
}

#define SAVED_PREFIX "_NVCC_SHIM_"

// A relative value would put our files into whatever tree is being built.
static const char *absolute_value(const char *variable)
{
    const char *value = environment_or(variable, "");
    return *value == '/' ? value : NULL;
}

Strings places_edits_for_no_home(void)
{
    Strings edits = {0};
    Strings names = STRINGS("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME");
    FOR_EACH (const char *, name, names)
        if (absolute_value(*name))
            LIST_PUSH(&edits, text_format(SAVED_PREFIX "%s=%s", *name, absolute_value(*name)));
    return edits;
}

const char *places_user_directory(const char *variable, const char *below_home)
{
    const char *prefix = absolute_value(variable) || absolute_value("HOME") ? "" : SAVED_PREFIX;
    const char *base = absolute_value(text_format("%s%s", prefix, variable));
    const char *home = absolute_value(text_format("%sHOME", prefix));
    if (base)
        return path_join(base, "nvcc-shim");
    return home ? path_join(path_join(home, below_home), "nvcc-shim") : NULL;
}

bool places_may_create(const char *path)
{
    while (geteuid() == 0 && !fs_exists(path) && !text_equal(path, path_parent(path)))
        path = path_parent(path);
    FileStatus status = fs_status(path);
    bool is_for_everyone = status.permissions & 02;
    return geteuid() != 0 || status.is_mine || is_for_everyone;
}

const char *places_temporary(void)
{
    return fs_absolute(environment_or("TMPDIR", "/tmp"));
}
