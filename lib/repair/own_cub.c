#include "repair/own_cub.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/fs.h"

#include <string.h>

#define NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

// Thrust's LoadIterator is made of CUB's types; headers/cccl/own_cub has one for the project's CUB.
// A project's CUB_IGNORE_DEPRECATED_CPP_DIALECT and its kin hold for both copies.
static bool is_name_of_cub(const char *name)
{
    name += strspn(name, "_");
    return pattern_any_matches("cub CUB_* Cub* LoadIterator make_load_iterator", name) &&
           !text_after(name, "CUB_IGNORE_");
}

static const char *renamed(const char *text)
{
    Buffer result = {0};
    while (*text) {
        size_t length = strspn(text, NAME_LETTERS);
        MemMark mark = mem_mark();
        bool is_renamed = length && is_name_of_cub(text_copy(text, length));
        mem_release_to(mark);
        if (is_renamed)
            buffer_add(&result, "toolkit_");
        length += strcspn(text + length, NAME_LETTERS);
        buffer_add_bytes(&result, text, length);
        text += length;
    }
    return buffer_text(&result);
}

static const char *with_other_names(const char *name, const char *text)
{
    if (text_after(name, "cuda/") && !strstr(text, "include <cub/"))
        return NULL;
    const char *edited = renamed(text);
    return text_after(name, "cub/") || !text_equal(edited, text) ? edited : NULL;
}

GeneratedFiles own_cub_renamed_files(const char *cccl)
{
    GeneratedFiles files = derived_copies(cccl, STRINGS("cub", "thrust", "cuda"), with_other_names);
    FOR_EACH (GeneratedFile, file, files)
        file->name = renamed(file->name);
    return files;
}

// Every release of CUB has util_namespace.cuh, and only a toolkit has libcu++ beside its CUB.
static bool is_own_cub(const char *folder)
{
    return fs_exists(path_join(folder, "util_namespace.cuh")) &&
           !fs_exists(path_join(folder, "../cuda/std"));
}

static bool is_in_own_cub(const char *place)
{
    for (const char *end = place; (end = strchr(end, '/')); end++)
        if (is_own_cub(text_copy(place, (size_t)(end - place))))
            return true;
    return false;
}

// Any argument may be a folder of headers: the value of -I, alone or in one word with it.
static bool names_own_cub(Strings words)
{
    FOR_EACH (const char *, word, words)
        if (is_own_cub(path_join(text_after(*word, "-I") ? *word + 2 : *word, "cub")))
            return true;
    return false;
}

bool own_cub_may_clash(const ToolError *errors, Strings words)
{
    bool is_named = names_own_cub(words);
    for (const ToolError *error = errors; error->line; error++)
        if (is_in_own_cub(error->place) || (is_named && strstr(error->place, "/cub/")))
            return true;
    return false;
}
