#include "diagnose/sign.h"

#include <ctype.h>
#include <string.h>

#define NAME_MARK "{name}"
#define WORD_ENDS " \t'\"`"

enum { GRAM_LENGTH = 4, GRAM_SLOTS = 1 << 18 };

// Returns the end of what it wrote.
static char *fold_into(char *folded, const char *text)
{
    for (; *text; text++)
        *folded++ = (char)(*text == '"' || *text == '`' ? '\'' : tolower((unsigned char)*text));
    return folded;
}

const char *sign_fold(const char *text)
{
    char *folded = mem_alloc(strlen(text) + 1, 1);
    fold_into(folded, text);
    return folded;
}

const char *sign_fold_lines(Strings lines)
{
    size_t size = 1;
    FOR_EACH (const char *, line, lines)
        size += strlen(*line) + 1;
    char *folded = mem_alloc(size, 1), *end = folded;
    FOR_EACH (const char *, line, lines)
        end = fold_into(fold_into(end, *line), "\n");
    return folded;
}

static Sign parse(const char *text)
{
    Sign sign = {.is_whole_line = *text == '^'};
    text = sign_fold(text + sign.is_whole_line);
    const char *name = strstr(text, NAME_MARK);
    sign.pieces = text_split(name ? text_copy(text, (size_t)(name - text)) : text, "*");
    if (name) {
        sign.name_before = sign.pieces.count + 1;
        strings_extend(&sign.pieces, text_split(name + strlen(NAME_MARK), "*"));
    }
    return sign;
}

Signs signs_parse(const char *text)
{
    Signs signs = {0};
    Strings lines = text_split(text, "\n");
    FOR_EACH (const char *, line, lines)
        LIST_PUSH(&signs, parse(*line));
    return signs;
}

static const char *last_word(const char *start, const char *end)
{
    const char *word = end;
    while (word > start && !strchr(WORD_ENDS, word[-1]))
        word--;
    return text_copy(word, (size_t)(end - word));
}

bool sign_matches(const Sign *sign, const char *folded, const char *text, const char **name)
{
    *name = NULL;
    if (sign->is_whole_line)
        return text_equal(folded, sign->pieces.items[0]);
    const char *at = folded, *name_from = NULL, *name_to = NULL;
    for (size_t i = 0; i < sign->pieces.count; i++) {
        const char *found = strstr(at, sign->pieces.items[i]);
        if (!found)
            return false;
        if (i + 1 == sign->name_before) {
            name_from = text + (at - folded);
            name_to = text + (found - folded);
        }
        at = found + strlen(sign->pieces.items[i]);
    }
    const char *rest = text + (at - folded);
    if (name_from)
        *name = last_word(name_from, name_to);
    else if (sign->name_before)
        *name = text_copy(rest, strcspn(rest, WORD_ENDS ":;,"));
    return true;
}

static size_t gram_hash(const char *text)
{
    return text_hash(text, GRAM_LENGTH) % GRAM_SLOTS;
}

SignIndex sign_index_of(const char *folded)
{
    bool *has_gram = mem_alloc(GRAM_SLOTS, sizeof(bool));
    for (size_t at = 0, length = strlen(folded); at + GRAM_LENGTH <= length; at++)
        has_gram[gram_hash(folded + at)] = true;
    return (SignIndex){folded, has_gram};
}

bool sign_may_be_in(const Sign *sign, SignIndex index)
{
    FOR_EACH (const char *, piece, sign->pieces)
        for (size_t at = 0, length = strlen(*piece); at + GRAM_LENGTH <= length; at++)
            if (!index.has_gram[gram_hash(*piece + at)])
                return false;
    FOR_EACH (const char *, piece, sign->pieces)
        if (!strstr(index.folded, *piece))
            return false;
    return true;
}

bool signs_are_in(const char *signs, const char *folded)
{
    Signs parsed = signs_parse(signs);
    FOR_EACH (Sign, sign, parsed)
        for (const char *at = folded; (at = strstr(at, sign->pieces.items[0]));) {
            MemMark mark = mem_mark();
            const char *rest_of_line = text_copy(at, strcspn(at, "\n")), *name;
            if (sign_matches(sign, rest_of_line, rest_of_line, &name))
                return true;
            at += strlen(rest_of_line);
            mem_release_to(mark);
        }
    return false;
}
