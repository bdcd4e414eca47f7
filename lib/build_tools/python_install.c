#include "build_tools/python_install.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/quote.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"

#include <string.h>

#define NO_ISOLATION "--no-build-isolation"

enum { METADATA_LIMIT = 1 << 16, UV_CACHE_DEPTH = 6 };

static bool is_uv(Strings command)
{
    return command.count && text_equal(path_base(command.items[0]), "uv");
}

// The place of a word such as "install", or 0. `uv run` has none: its program must not run twice.
static size_t building_word(Strings command)
{
    const char *program = path_base(command.items[0]);
    bool is_module = text_after(program, "python") && command.count > 2 &&
                     text_equal(command.items[1], "-m") && text_equal(command.items[2], "pip");
    if (!is_module && !pattern_any_matches("pip pip2* pip3* uv", program))
        return 0;
    for (size_t i = 1; i < command.count && !text_has_word("run tool", command.items[i]); i++)
        if (text_has_word(is_uv(command) ? "install sync add build" : "install wheel download",
                          command.items[i]))
            return i;
    return 0;
}

const char *python_install_command(Strings command, const char *packages)
{
    const char *python = python_of_command(command), *active = python_of_command((Strings){0});
    if (is_uv(command) && python)
        return text_format("uv pip install --python %s %s", quote_sh(python), packages);
    if (python && (!active || !text_equal(path_parent(python), path_parent(active))))
        return text_format("%s -m pip install %s", quote_sh(python), packages);
    return text_format("pip install %s", packages);
}

static Strings modules_of(Strings command, int seconds)
{
    return python_module_directories(python_of_command(command), seconds);
}

Strings python_install_without_isolation(Strings command, const char *output, int seconds)
{
    size_t place = building_word(command);
    Strings again = {0};
    if (!place || strings_contain(command, NO_ISOLATION) ||
        !strstr(output, "No module named 'torch'") ||
        !python_find_torch(modules_of(command, seconds)).release)
        return again;
    for (size_t i = 0; i < command.count; i++) {
        LIST_PUSH(&again, command.items[i]);
        if (i == place)
            LIST_PUSH(&again, NO_ISOLATION);
    }
    return again;
}

// Every wheel that the program has built from source, and kept.
static Strings built_wheels(Strings command)
{
    const char *home = path_join(environment_or("HOME", "/"), ".cache");
    const char *cache = environment_or(
        is_uv(command) ? "UV_CACHE_DIR" : "PIP_CACHE_DIR",
        path_join(environment_or("XDG_CACHE_HOME", home), is_uv(command) ? "uv" : "pip"));
    const char *named = python_option(command, "--cache-dir");
    cache = named ? named : cache;
    if (!is_uv(command))
        return fs_glob(cache, "wheels/*/*/*/*/*.whl");
    Strings wheels = {0};
    const char *folders = "sdists-v*";
    for (int depth = 0; depth < UV_CACHE_DEPTH; depth++) {
        folders = path_join(folders, "*");
        strings_extend(&wheels, fs_glob(cache, path_join(folders, "*.whl")));
    }
    return wheels;
}

// The file name of the wheel that `information`, a NAME-VERSION.dist-info, came from.
static const char *wheel_name(const char *information)
{
    File file;
    const char *tag = file_read(path_join(information, "WHEEL"), METADATA_LIMIT, &file)
                          ? text_after_marker(file.bytes, file.length, "\nTag: ")
                          : NULL;
    const char *package = text_replace(path_base(information), ".dist-info", "");
    return tag ? text_lower(text_format("%s-%.*s.whl", package, (int)strcspn(tag, "\r\n"), tag))
               : "";
}

// NULL if there is none, or if one has just been built.
static const char *older_wheel(Strings wheels, const char *name, int64_t start)
{
    const char *found = NULL;
    FOR_EACH (const char *, wheel, wheels) {
        if (!text_equal(text_lower(path_base(*wheel)), name))
            continue;
        if (fs_status(*wheel).modified >= start)
            return NULL;
        found = *wheel;
    }
    return found;
}

CachedWheels python_install_cached_wheels(Strings command, int64_t start, int seconds)
{
    CachedWheels cached = {0};
    if (!building_word(command) || strings_contain(command, "--no-cache-dir") ||
        strings_contain(command, "--no-cache"))
        return cached;
    const char *target = python_option(command, "--target -t");
    Strings places = target ? STRINGS(target) : modules_of(command, seconds), installed = {0};
    FOR_EACH (const char *, place, places) {
        Strings all = fs_glob(*place, "*.dist-info");
        FOR_EACH (const char *, information, all)
            if (fs_status(*information).changed >= start)
                LIST_PUSH(&installed, *information);
    }
    Strings wheels = installed.count ? built_wheels(command) : (Strings){0};
    FOR_EACH (const char *, information, installed) {
        const char *name = wheel_name(*information), *path = older_wheel(wheels, name, start);
        const char *options = is_uv(command) ? text_format("--no-cache --reinstall-package %s",
                                                           text_copy(name, strcspn(name, "-")))
                                             : "--no-cache-dir --force-reinstall --no-deps";
        if (path)
            LIST_PUSH(&cached, (CachedWheel){path, options});
    }
    return cached;
}
