#include "repair/c_declarations.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/file.h"
#include "os/fs.h"
#include "repair/project_files.h"

#include <ctype.h>
#include <string.h>

enum { LEVELS_UP = 4 };

static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static bool has_only_words(const char *text, const char *allowed, size_t names)
{
    Strings words = text_split(text, " \t\r\n");
    size_t others = 0;
    FOR_EACH (const char *, word, words)
        others += !text_has_word(allowed, *word);
    return others <= names && others < words.count;
}

static bool takes_ints(const char *parameters)
{
    Strings all = text_split(text_copy(parameters, strcspn(parameters, ")")), ",");
    FOR_EACH (const char *, parameter, all)
        if (!strpbrk(*parameter, "*[") &&
            (strstr(*parameter, "long") || strstr(*parameter, "_t ") ||
             !has_only_words(*parameter, "void int char short unsigned signed", 1)))
            return false;
    return true;
}

// Counts the declarations in `text`, which start in the first column. False if one does not fit.
static bool declarations_fit(const char *text, const char *name, size_t *count)
{
    for (const char *at = text; (at = project_files_find_word(text, at, name)); at++) {
        const char *open = at + strlen(name) + strspn(at + strlen(name), " \t");
        const char *start = line_start(text, at == line_start(text, at) && at > text ? at - 1 : at);
        const char *result = text_copy(start, (size_t)(at - start));
        if (*open != '(' || !(isalpha((unsigned char)*start) || *start == '_') ||
            strpbrk(result, "(){};="))
            continue;
        ++*count;
        if (!has_only_words(result, "extern static int void", 0) || !takes_ints(open + 1))
            return false;
    }
    return true;
}

bool c_declarations_fit_implicit_call(const char *name, const char *source, Strings folders)
{
    Strings paths = {0}, nearby = STRINGS("*.[ch]", "*/*.[ch]", "../*.[ch]", "../*/*.[ch]");
    FOR_EACH (const char *, folder, folders)
        strings_extend(&paths, fs_glob(*folder, "*.h"));
    size_t count = 0, read = 0;
    // The search widens only until it has found a declaration.
    FOR_EACH (const char *, pattern, nearby) {
        strings_extend(&paths, fs_glob(path_parent(source), *pattern));
        for (; read < paths.count; read++) {
            MemMark mark = mem_mark();
            File file;
            bool fits = !file_read(paths.items[read], ANY_SIZE, &file) ||
                        declarations_fit(file.bytes, name, &count);
            mem_release_to(mark);
            if (!fits)
                return false;
        }
        if (count)
            return true;
    }
    return false;
}

static void add_texts(Strings *texts, const char *folder, const char *file_name)
{
    File file;
    if (file_read(path_join(folder, file_name), ANY_SIZE, &file))
        LIST_PUSH(texts, file.bytes);
}

Strings c_declarations_sources_near(const char *folder, const char *file_name)
{
    Strings texts = {0}, depths = STRINGS("*/", "*/*/", "*/*/*/");
    folder = fs_resolve(folder);
    for (int up = 0; up <= LEVELS_UP && folder && !text_equal(folder, "/"); up++) {
        add_texts(&texts, folder, file_name);
        FOR_EACH (const char *, depth, depths) {
            Strings below = texts.count ? (Strings){0} : fs_glob(folder, *depth);
            FOR_EACH (const char *, inner, below)
                add_texts(&texts, *inner, file_name);
        }
        folder = texts.count ? NULL : path_parent(folder);
    }
    return texts;
}

// Where a comment or a literal that starts at `at` ends; else `at`.
static const char *skip_non_code(const char *at)
{
    const char *end = at;
    if (text_after(at, "/*"))
        end = strstr(at + 2, "*/");
    else if (text_after(at, "//"))
        end = strchr(at, '\n');
    else if (*at == '"' || *at == '\'')
        for (end = at + 1; *end && *end != *at && *end != '\n';
             end += *end == '\\' && end[1] ? 2 : 1)
            continue;
    return end && *end ? end : at + strlen(at) - 1;
}

bool c_declarations_initialize(const char *text, const char *name)
{
    int depth = 0;
    bool is_in_declarator = false;
    const char *next = project_files_find_word(text, text, name);
    for (const char *at = text; *at; at = skip_non_code(at) + 1) {
        while (next && next < at)
            next = project_files_find_word(text, next + 1, name);
        depth += (*at == '{') - (*at == '}');
        if (*at == '=' && is_in_declarator)
            return true;
        is_in_declarator = (is_in_declarator && !strchr(",;{", *at)) || (at == next && depth <= 0);
    }
    return false;
}
