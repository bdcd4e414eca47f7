#include "nvcc/spelling.h"

#include <string.h>

static const char separators[] = ",; \t\r\n";

// Lower case, without the quoting and grouping that shells and build tools leave behind.
static const char *normalise(const char *value)
{
    char *clean = text_lower(value), *out = clean;
    for (const char *at = clean; *at; at++)
        if (!strchr("\"'\\[]{}()", *at))
            *out++ = *at;
    *out = '\0';
    return clean;
}

static bool take_prefix(const char **text, ImageKind *kind)
{
    static const char stems[][8] = {"sm", "compute", "lto"};
    for (ImageKind candidate = KIND_SASS; candidate <= KIND_LTO; candidate++) {
        const char *rest = text_after(*text, stems[candidate]);
        if (rest) {
            *text = rest + strspn(rest, "_-");
            *kind = candidate;
            return true;
        }
    }
    return false;
}

static bool take_ending(const char **text, const char *ending)
{
    if (!text_ends_with(*text, ending))
        return false;
    *text = text_copy(*text, strlen(*text) - strlen(ending));
    return true;
}

static TargetName read_name(const char *word)
{
    TargetName name = {.type = NAME_NONSENSE, .text = word};
    word += strspn(word, "=");
    name.prefixed = take_prefix(&word, &name.kind);
    // A script that prefixes "compute_" to "sm_80" means compute_80.
    ImageKind repeated;
    take_prefix(&word, &repeated);
    name.with_ptx = take_ending(&word, "+ptx");
    take_ending(&word, "-real");
    if (take_ending(&word, "-virtual") && !name.prefixed)
        name.kind = KIND_PTX;
    if (text_equal(word, "native"))
        name.type = NAME_NATIVE;
    else if (text_equal(word, "all"))
        name.type = NAME_ALL;
    else if (text_has_word("all-major all_major", word))
        name.type = NAME_ALL_MAJOR;
    else if (arch_parse_number(word, &name.arch) && name.arch.number <= ARCH_HIGHEST)
        name.type = NAME_TARGET;
    return name;
}

TargetNames spelling_names(const char *value)
{
    TargetNames names = {0};
    Strings words = text_split(normalise(value), separators);
    FOR_EACH (const char *, word, words)
        LIST_PUSH(&names, read_name(*word));
    if (!names.count)
        LIST_PUSH(&names, read_name(""));
    return names;
}

bool spelling_pairs(const char *value, Pairs *pairs)
{
    const char *text = strings_join(text_split(normalise(value), " \t"), " ");
    Strings words = text_split(text_replace(text_replace(text, " =", "="), "= ", "="), separators);
    Pair pair = {0};
    TargetNames *current = NULL;
    FOR_EACH (const char *, word, words) {
        const char *source = text_after(*word, "arch="), *code = text_after(*word, "code=");
        if (source && pair.sources.count && pair.codes.count) {
            LIST_PUSH(pairs, pair);
            pair = (Pair){0};
        }
        current = source ? &pair.sources : code ? &pair.codes : current;
        const char *name = source ? source : code ? code : *word;
        if (!current || strchr(name, '='))
            return false;
        LIST_PUSH(current, read_name(name));
    }
    LIST_PUSH(pairs, pair);
    return pair.sources.count && pair.codes.count;
}

bool spelling_is_foreign(TargetName name)
{
    bool is_number = !name.text[strspn(name.text, "0123456789.")];
    bool is_name = name.prefixed && !strpbrk(name.text, "./");
    return name.type == NAME_NONSENSE && !is_number && !is_name;
}

bool spelling_is_stray_value(const char *text)
{
    Pairs pairs = {0};
    if (spelling_pairs(text, &pairs))
        return true;
    TargetNames names = spelling_names(text);
    FOR_EACH (TargetName, name, names)
        if (spelling_is_foreign(*name))
            return false;
    return *names.items[0].text != '\0';
}
