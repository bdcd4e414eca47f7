#include "repair/project_files.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/file.h"
#include "os/fs.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *paths;
} libraries[] = {
#include "library_headers-libraries.inc"
};

// Without the folders that it shares with the working directory, which may be called "cub" or "glm"
// by chance. One folder, such as /usr, says nothing.
static const char *as_seen_from_here(const char *path)
{
    const char *directory = fs_absolute("."),
               *here = text_format("%s/", directory ? directory : "");
    size_t shared = 0, slashes = 0;
    for (size_t i = 0; path[i] && path[i] == here[i]; i++)
        if (path[i] == '/') {
            shared = i;
            slashes++;
        }
    return *path != '/'  ? text_format("./%s", path)
           : slashes > 2 ? text_format(".%s", path + shared)
                         : path;
}

bool project_files_include(const char *path)
{
    if (pattern_any_matches("*.c *.cc *.cpp *.cxx *.cu <stdin>", path))
        return true;
    const char *seen = as_seen_from_here(path);
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        if (pattern_any_matches(libraries[i].paths, seen))
            return false;
    // A toolkit may be anywhere.
    const char *folder = path_parent(path);
    return *path != '<' && !fs_exists(path_join(folder, "crt/host_defines.h")) &&
           !fs_exists(path_join(folder, "../crt/host_defines.h"));
}

bool project_files_have_place(const char *place)
{
    const char *file = tool_error_source_file(place);
    return file && project_files_include(file);
}

static void add_included(Strings *files, const char *text, Strings folders)
{
    for (const char *at = text; (at = strstr(at, "include")); at++) {
        const char *name = at + strlen("include") + strspn(at + strlen("include"), " \t");
        if (*name != '"' && *name != '<')
            continue;
        name = text_copy(name + 1, strcspn(name + 1, "\">\n"));
        FOR_EACH (const char *, folder, folders) {
            const char *path = fs_resolve(*name == '/' ? name : path_join(*folder, name));
            if (path && project_files_include(path))
                strings_add_once(files, path);
        }
    }
}

bool project_files_mention(const FailedCommand *command, const char *text)
{
    Strings files = strings_concat(command_sources(command), command_folders(command, "-include"));
    Strings folders =
        strings_concat(command_folders(command, "-I"), command_folders(command, "-isystem"));
    for (size_t i = 0; i < files.count; i++) {
        File file;
        if (!file_read(files.items[i], ANY_SIZE, &file))
            continue;
        if (strstr(file.bytes, text))
            return true;
        add_included(&files, file.bytes,
                     strings_concat(STRINGS(path_parent(files.items[i])), folders));
    }
    return false;
}

static bool is_of_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

const char *project_files_find_word(const char *text, const char *from, const char *name)
{
    for (const char *at = from; (at = strstr(at, name)); at++)
        if ((at == text || !is_of_name(at[-1])) && !is_of_name(at[strlen(name)]))
            return at;
    return NULL;
}
