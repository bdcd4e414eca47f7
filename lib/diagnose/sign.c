#include "diagnose/sign.h"

#include "base/pattern.h"

#include <ctype.h>
#include <string.h>

#define NAME "{name}"
#define WORD_ENDS " \t'\"`"

const char *sign_fold(const char *text)
{
    char *folded = text_copy(text, strlen(text));
    for (char *at = folded; *at; at++)
        *at = (char)(*at == '"' || *at == '`' ? '\'' : tolower((unsigned char)*at));
    return folded;
}

static Sign parse(const char *text)
{
    const char *whole_line = text_after(text, "^"), *end = text_ends_with(text, NAME) ? "" : "*";
    Sign sign = {sign_fold(whole_line ? whole_line : text_format("*%s%s", text, end)), ""};
    Strings pieces = text_split(text_replace(sign.pattern, NAME, "*"), "*");
    FOR_EACH (const char *, piece, pieces)
        sign.piece = strlen(*piece) > strlen(sign.piece) ? *piece : sign.piece;
    return sign;
}

Signs signs_parse(const char *text)
{
    Signs signs = {0};
    Strings lines = text_split(text ? text : "", "\n");
    FOR_EACH (const char *, line, lines)
        LIST_PUSH(&signs, parse(*line));
    return signs;
}

static const char *last_word(const char *text, size_t length)
{
    size_t start = length;
    while (start && !strchr(WORD_ENDS, text[start - 1]))
        start--;
    return text_copy(text + start, length - start);
}

const char *sign_find(const Sign *sign, const char *folded, const char *text)
{
    const char *blank =
        strstr(folded, sign->piece) ? pattern_capture(sign->pattern, folded, NAME) : NULL;
    if (!blank || !*blank)
        return blank;
    if (!text_ends_with(sign->pattern, NAME))
        return last_word(text + (strstr(folded, blank) - folded), strlen(blank));
    const char *rest = text + strlen(text) - strlen(blank);
    return text_copy(rest, strcspn(rest, WORD_ENDS ":;,"));
}

bool signs_are_in(const char *signs, Strings folded)
{
    Signs parsed = signs_parse(signs);
    FOR_EACH (const char *, line, folded)
        FOR_EACH (Sign, sign, parsed)
            if (sign_find(sign, *line, *line))
                return true;
    return false;
}
