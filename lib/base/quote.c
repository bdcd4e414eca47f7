#include "base/quote.h"

#include <string.h>

const char *quote_sh(const char *text)
{
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                   "0123456789_-+=.,/:@%";
    // zsh expands a leading equals sign.
    if (*text && *text != '=' && !text[strspn(text, harmless)])
        return text;
    return text_format("'%s'", text_replace(text, "'", "'\\''"));
}

static const char *quote_each(Strings list, const char *(*quote)(const char *), const char *between)
{
    Strings quoted = {0};
    FOR_EACH (const char *, text, list)
        LIST_PUSH(&quoted, quote(*text));
    return strings_join(quoted, between);
}

const char *quote_sh_command(Strings words)
{
    return quote_each(words, quote_sh, " ");
}

const char *quote_fish(const char *text)
{
    return text_format("'%s'", text_replace(text_replace(text, "\\", "\\\\"), "'", "\\'"));
}

const char *quote_c_path(const char *path)
{
    return text_format("\"%s\"", text_replace(text_replace(path, "\\", "\\\\"), "\"", "\\\""));
}

// The length of the well-formed multi-byte UTF-8 character at `bytes`, or 0.
static size_t utf8_length(const unsigned char *bytes)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*bytes < 0xc0 || *bytes > 0xf4)
        return 0;
    size_t length = 2U + (*bytes >= 0xe0) + (*bytes >= 0xf0);
    uint32_t point = *bytes & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = point >> 11 == 0xd800 >> 11;
    return point < smallest[length] || point > 0x10ffff || surrogate ? 0 : length;
}

const char *quote_json(const char *text)
{
    if (!text)
        return "null";
    Buffer json = {0};
    buffer_add_char(&json, '"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        size_t length = utf8_length((const unsigned char *)text);
        if (length) {
            buffer_add_bytes(&json, text, length);
            text += length - 1;
        } else if (byte >= 0x80 || byte < ' ') {
            buffer_add(&json, text_format("\\u%s%02x", byte < ' ' ? "00" : "dc", byte));
        } else {
            buffer_add(&json, strchr("\"\\", byte) ? "\\" : "");
            buffer_add_char(&json, *text);
        }
    }
    buffer_add_char(&json, '"');
    return json.bytes;
}

const char *quote_json_list(Strings list)
{
    return text_format("[%s]", quote_each(list, quote_json, ","));
}

const char *quote_json_bool(bool value)
{
    return value ? "true" : "false";
}

const char *quote_one_line(const char *text)
{
    Buffer line = {0};
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            buffer_add(&line, text_format("\\x%02x", (unsigned)*text));
        else
            buffer_add_char(&line, *text);
    }
    return buffer_text(&line);
}
