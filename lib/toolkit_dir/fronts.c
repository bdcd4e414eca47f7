#include "toolkit_dir/fronts.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "toolkits/shaped_link.h"

#include <string.h>

#define FOLDER "/nvcc-shim.compilers/"
#define REAL_ENDING ".real"
// CMake looks for these beside the compiler.
#define TOOL_NAMES                                                                                 \
    "ar *-ar *-ar-* *ranlib* nm *-nm *-nm-* *strip *objcopy *objdump ld *-ld *readelf *scan-deps*"

enum { LINK_LIMIT = 8 };

Front fronts_look_up(const char *program)
{
    for (int links = 0; program && links < LINK_LIMIT; links++) {
        const char *folder = strstr(program, FOLDER);
        if (folder)
            return (Front){fs_link_target(text_format("%s" REAL_ENDING, program)),
                           text_copy(program, (size_t)(folder - program))};
        const char *target = fs_link_target(program);
        program = target && *target != '/' ? path_join(path_parent(program), target) : target;
    }
    return (Front){0};
}

// Empty entries stay, since they stand for the working directory.
static const char *without_entries(const char *list, const char *separators, const char *marker)
{
    Strings kept = {0};
    do {
        const char *entry = text_copy(list, strcspn(list, separators));
        if (!strstr(entry, marker))
            LIST_PUSH(&kept, entry);
        list += strlen(entry);
    } while (*list++);
    return strings_join(kept, ":");
}

const char *fronts_left_out_of(const char *path)
{
    return without_entries(path, ":", FOLDER);
}

Strings fronts_edits_for_compiler(void)
{
    Strings edits = STRINGS(INSIDE_VARIABLE "=1");
    const char *path = environment_or("PATH", ""), *preloads = environment_or("LD_PRELOAD", "");
    if (strstr(path, FOLDER))
        LIST_PUSH(&edits, environment_edit("PATH", fronts_left_out_of(path)));
    if (strstr(preloads, "/libnvcc-shim"))
        LIST_PUSH(&edits,
                  environment_edit("LD_PRELOAD", without_entries(preloads, ": ", "/libnvcc-shim")));
    return edits;
}

static bool make_link(const char *target, const char *folder, const char *name)
{
    const char *path = path_join(folder, name);
    return fs_link_target(path) || fs_make_link(target, path) || fs_link_target(path);
}

// NULL if the links cannot be made.
static const char *folder_for(const char *root, Strings compilers, Strings tools)
{
    const char *folder =
        text_format("%s" FOLDER "%.12s", root,
                    text_hash_name(strings_join(strings_concat(compilers, tools), "\n")));
    bool is_whole = fs_make_directories(folder);
    FOR_EACH (const char *, tool, tools)
        is_whole = is_whole && make_link(*tool, folder, path_base(*tool));
    FOR_EACH (const char *, compiler, compilers) {
        const char *name = path_base(*compiler);
        is_whole = is_whole && make_link(*compiler, folder, text_format("%s" REAL_ENDING, name)) &&
                   make_link("../../bin/nvcc-shim", folder, name);
    }
    return is_whole ? folder : NULL;
}

// NULL if there is none.
static const char *real_compiler(const char *command, const char *path)
{
    Strings directories = text_split(path, ":");
    const char *found = strchr(command, '/') ? places_which(command) : NULL;
    for (size_t i = 0; !strchr(command, '/') && !found && i < directories.count; i++)
        found = places_which(path_join(directories.items[i], command));
    Front front = fronts_look_up(found);
    return front.compiler ? front.compiler : found ? fs_absolute(found) : NULL;
}

// The value may be a whole command, such as "ccache gcc -m64".
static const char *compiler_word(const char *variable)
{
    Strings words = text_split(environment_or(variable, ""), " ");
    FOR_EACH (const char *, word, words)
        if (**word != '-' && !text_has_word("ccache sccache distcc icecc env", path_base(*word)))
            return *word;
    return NULL;
}

static Strings tools_beside(const char *compiler)
{
    Strings tools = {0}, names = fs_list(path_parent(compiler));
    FOR_EACH (const char *, name, names)
        if (pattern_any_matches(TOOL_NAMES, *name))
            LIST_PUSH(&tools, path_join(path_parent(compiler), *name));
    return tools;
}

// A compiler that is named by its path gets a folder that is not on PATH.
static void redirect(Strings *edits, const char *root, const char *variable)
{
    const char *word = compiler_word(variable);
    const char *compiler = word && strchr(word, '/') ? real_compiler(word, "") : NULL;
    // Build tools split the value at spaces.
    const char *folder = compiler && !strchr(root, ' ')
                             ? folder_for(root, STRINGS(compiler), tools_beside(compiler))
                             : NULL;
    if (folder)
        LIST_PUSH(edits,
                  environment_edit(variable, text_replace(environment_get(variable), word,
                                                          path_join(folder, path_base(compiler)))));
}

Strings fronts_edits_for_build(const char *root, const char *path)
{
    Strings edits = {0}, compilers = {0}, variables = STRINGS("CC", "CXX");
    // Debian's Python names the last two.
    Strings names = STRINGS("cc", "c++", "gcc", "g++", "clang", "clang++",
                            text_format("%s-linux-gnu-gcc", host_processor()),
                            text_format("%s-linux-gnu-g++", host_processor()));
    FOR_EACH (const char *, variable, variables) {
        const char *word = compiler_word(*variable);
        if (word && !strchr(word, '/') && !text_equal(word, "nvcc"))
            strings_add_once(&names, word);
        if (word && !text_equal(path_base(word), "nvcc"))
            redirect(&edits, root, *variable);
    }
    FOR_EACH (const char *, name, names) {
        const char *compiler = real_compiler(*name, path);
        if (compiler)
            LIST_PUSH(&compilers, compiler);
    }
    const char *folder = folder_for(root, compilers, (Strings){0});
    size_t first = strcspn(path, ":");
    if (folder)
        LIST_PUSH(&edits, text_format("PATH=%.*s:%s%s", (int)first, path, folder, path + first));
    return edits;
}
