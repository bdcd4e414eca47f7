#include "repair/dialect.h"

#include "base/pattern.h"

#include <string.h>

// The names from before each standard was finished. C++03 only corrects C++98.
static const struct {
    char ending[3];
    int year;
} other_names[] = {{"98", 2003}, {"0x", 2011}, {"1y", 2014}, {"1z", 2017},
                   {"2a", 2020}, {"2b", 2023}, {"2c", 2026}};

int dialect_year(const char *dialect)
{
    const char *ending = text_after_marker(dialect, strlen(dialect), "++");
    if (!ending)
        return 0;
    for (size_t i = 0; i < COUNT_OF(other_names); i++)
        if (text_equal(ending, other_names[i].ending))
            return other_names[i].year;
    return 2000 + text_take_number(&ending);
}

// Words that change no value and no layout, which projects use where the dialect has them.
#define HINTS                                                                                      \
    "constexpr inline noexcept throw() register override [[nodiscard]] [[maybe_unused]] "          \
    "[[fallthrough]] [[deprecated]] [[noreturn]] [[likely]] [[unlikely]] __attribute__((unused)) " \
    "__attribute__((warn_unused_result)) __attribute__((fallthrough))"

static const char *code_of(const Preprocessed *source)
{
    Buffer code = {0};
    FOR_EACH (const OwnLine, line, source->lines)
        if (!pattern_any_matches("#define* #undef*", line->text))
            buffer_add(&code, strings_join(text_split(line->text, " \t"), ""));
    const char *text = buffer_text(&code);
    Strings hints = text_split(HINTS, " ");
    FOR_EACH (const char *, hint, hints)
        text = text_replace(text, *hint, "");
    return text;
}

static bool is_same_place(const OwnLine *one, const OwnLine *other)
{
    return one->number == other->number && text_equal(one->file, other->file);
}

// A macro of a system header splits a line into several.
static const OwnLine *next_place(const OwnLine *line)
{
    const OwnLine *next = line + 1;
    while (next->file && is_same_place(line, next))
        next++;
    return next;
}

// __cplusplus and its kin are dates, such as 201703L.
static bool has_date(const char *text)
{
    for (const char *at = text; *at; at++)
        if (strspn(at, "0123456789") == strlen("201703") && at[strlen("201703")] == 'L')
            return true;
    return false;
}

// Lines that differ only in how a library's macros expand are that library's affair.
static const OwnLine *parting(const OwnLine *one, const OwnLine *other)
{
    for (; one->file && other->file; one = next_place(one), other = next_place(other)) {
        if (!is_same_place(one, other))
            return text_equal(one->file, other->file)
                       ? (one->number < other->number ? one : other)
                       : (one->files_before > other->files_before ? one : other);
        if (has_date(one->text) && !text_equal(one->text, other->text))
            return one;
    }
    return one->file ? one : other->file ? other : NULL;
}

const OwnLine *dialect_difference(const Preprocessed *one, const Preprocessed *other)
{
    static const OwnLine none;
    const OwnLine *line = parting(one->lines.count ? one->lines.items : &none,
                                  other->lines.count ? other->lines.items : &none);
    return line && !text_equal(code_of(one), code_of(other)) ? line : NULL;
}
