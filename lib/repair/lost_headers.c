#include "repair/lost_headers.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

// The nearest folder above `source` that has a setup.py and `relative`, joined with that.
static const char *beside_setup(const char *source, const char *relative)
{
    for (const char *folder = fs_absolute(source); folder && !text_equal(folder, "/");) {
        folder = path_parent(folder);
        if (fs_exists(path_join(folder, "setup.py")) &&
            fs_is_directory(path_join(folder, relative)))
            return path_join(folder, relative);
    }
    return NULL;
}

// The folder will be searched last, so none that it should come before may share a name with it.
static bool is_shadowed(const char *folder, Strings folders, size_t first_later)
{
    Strings names = fs_list(folder);
    for (size_t i = first_later; i < folders.count; i++)
        FOR_EACH (const char *, name, names)
            if (fs_exists(path_join(folders.items[i], *name)) &&
                !fs_same_file(folders.items[i], folder))
                return true;
    return false;
}

Strings lost_headers_beside_setup(const FailedCommand *command, const char *missing)
{
    Strings meant = {0}, folders = command_folders(command, "-I"),
            sources = command_sources(command);
    if (!sources.count || !fs_exists("build.ninja"))
        return meant;
    bool has_missing = false;
    for (size_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        const char *found =
            *folder != '/' && !fs_exists(folder) ? beside_setup(sources.items[0], folder) : NULL;
        if (!found)
            continue;
        if (is_shadowed(found, folders, i + 1))
            return (Strings){0};
        LIST_PUSH(&meant, found);
        has_missing |= fs_exists(path_join(found, missing));
    }
    return has_missing ? meant : (Strings){0};
}

static void add_matches(Strings *matches, const char *path, const char *const *parts)
{
    if (!*parts) {
        if (fs_status(path).type == FILE_REGULAR)
            strings_add_once(matches, fs_resolve(path));
        return;
    }
    Strings names = strings_concat(fs_list(path), STRINGS(".", ".."));
    FOR_EACH (const char *, name, names)
        if (text_equal(text_lower(*name), text_lower(*parts)))
            add_matches(matches, path_join(path, *name), parts + 1);
}

// NULL unless there is just one.
static const char *only_match(const FailedCommand *command, const char *includer, Strings parts)
{
    Strings matches = {0}, folders = command_folders(command, "-I");
    LIST_PUSH(&folders, path_parent(includer));
    FOR_EACH (const char *, folder, folders)
        add_matches(&matches, *folder, parts.items);
    if (matches.count != 1)
        return NULL;
    // The new spelling will hold for every includer, and a neighbour may mean a file of its own.
    Strings neighbours = strings_concat(fs_glob(path_parent(includer), "*/"),
                                        fs_glob(path_parent(includer), "../*/"));
    FOR_EACH (const char *, folder, neighbours)
        add_matches(&matches, *folder, parts.items);
    return matches.count == 1 ? matches.items[0] : NULL;
}

const char *lost_headers_in_other_case(const FailedCommand *command, const ToolError *error,
                                       const char *scratch)
{
    const char *includer = tool_error_source_file(error->place), *name = error->file;
    const char *meant =
        includer && *name != '/' ? only_match(command, includer, text_split(name, "/\\")) : NULL;
    if (!meant || strpbrk(meant, "\"\n"))
        return NULL;
    const char *top = path_join(scratch, text_hash_name(text_format("%s %s", name, meant))),
               *folder = top;
    for (; text_after(name, "../"); name += strlen("../"))
        folder = path_join(folder, "below");
    const char *alias = path_join(top, name);
    return !strstr(name, "../") && fs_make_directories(folder) &&
                   fs_make_directories(path_parent(alias)) &&
                   file_ensure(alias, text_format("#include \"%s\"\n", meant), 0644)
               ? folder
               : NULL;
}
