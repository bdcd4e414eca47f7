#include "repair/forced_headers.h"

#include "base/pattern.h"

#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

typedef struct {
    const char *macro;
    const OwnLine *line;
    // By a brought file that the source opens earlier, later or never.
    bool is_tested_before, is_tested_after, is_tested_elsewhere;
} Directive;

typedef LIST(Directive) Directives;

bool forced_headers_include_others(Strings headers)
{
    File file;
    FOR_EACH (const char *, header, headers)
        if (!file_read(*header, ANY_SIZE, &file) || strstr(file.bytes, "#include"))
            return true;
    return false;
}

// NULL if the line is no #define or #undef.
static const char *macro_of(const char *line)
{
    if (!pattern_any_matches("#define* #undef*", line))
        return NULL;
    const char *name = line + strcspn(line, " ");
    name += strspn(name, " ");
    return text_copy(name, strspn(name, NAME_LETTERS));
}

// The names in its #if, #ifdef, #ifndef and #elif lines, sorted.
static Strings macros_tested_by(const char *path)
{
    File file = {.bytes = ""};
    file_read(path, ANY_SIZE, &file);
    Strings names = {0};
    for (const char *at = file.bytes; (at = strchr(at, '#'));) {
        at += 1 + strspn(at + 1, " \t");
        if (!text_after(at, "if") && !text_after(at, "elif"))
            continue;
        for (size_t length; *at && *at != '\n' && !text_after(at, "//") && !text_after(at, "/*");
             at += length                   ? length
                   : text_after(at, "\\\n") ? 2
                                            : 1)
            if ((length = strspn(at, NAME_LETTERS)))
                LIST_PUSH(&names, text_copy(at, length));
    }
    return strings_sorted(names);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void note_tests(Directives directives, const char *path, Strings opened)
{
    size_t place = 0;
    while (place < opened.count && !text_equal(opened.items[place], path))
        place++;
    MemMark mark = mem_mark();
    Strings tested = macros_tested_by(path);
    FOR_EACH (Directive, directive, directives)
        if (tested.count &&
            bsearch(&directive->macro, tested.items, tested.count, sizeof path, compare_names))
            *(place == opened.count                   ? &directive->is_tested_elsewhere
              : place < directive->line->files_before ? &directive->is_tested_before
                                                      : &directive->is_tested_after) = true;
    mem_release_to(mark);
}

EarlyMacros forced_headers_macros(const Preprocessed *plain, Strings brought)
{
    Directives directives = {0};
    FOR_EACH (const OwnLine, line, plain->lines)
        if (macro_of(line->text) && !strings_contain(brought, line->file))
            LIST_PUSH(&directives, (Directive){macro_of(line->text), .line = line});
    FOR_EACH (const char *, path, brought)
        if (directives.count)
            note_tests(directives, *path, plain->files);
    EarlyMacros early = {0};
    FOR_EACH (const Directive, directive, directives)
        if (directive->is_tested_before && directive->is_tested_after)
            early.conflict = directive->line;
        else if (!directive->is_tested_before &&
                 (directive->is_tested_after || directive->is_tested_elsewhere))
            LIST_PUSH(&early.directives, directive->line->text);
    return early;
}

const char *forced_headers_wrapped(Strings headers, Strings directives)
{
    Strings lines = STRINGS("#pragma GCC system_header");
    FOR_EACH (const char *, directive, directives)
        LIST_PUSH(&lines, text_format("#pragma push_macro(\"%s\")\n#undef %s\n%s",
                                      macro_of(*directive), macro_of(*directive), *directive));
    FOR_EACH (const char *, header, headers)
        LIST_PUSH(&lines, text_format("#include \"%s\"", *header));
    FOR_EACH (const char *, directive, directives)
        LIST_PUSH(&lines, text_format("#pragma pop_macro(\"%s\")", macro_of(*directive)));
    return text_format("%s\n", strings_join(lines, "\n"));
}
