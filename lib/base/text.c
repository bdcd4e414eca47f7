#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    if (buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * buffer->length + length + 32;
        buffer->bytes = memcpy(mem_alloc(buffer->capacity, 1), buffer_text(buffer), buffer->length);
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_char(Buffer *buffer, char byte)
{
    buffer_add_bytes(buffer, &byte, 1);
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

char *text_copy(const char *bytes, size_t length)
{
    return memcpy(mem_alloc(length + 1, 1), bytes, length);
}

char *text_vformat(const char *format, va_list values)
{
    char short_text[256];
    va_list again;
    va_copy(again, values);
    size_t length = (size_t)vsnprintf(short_text, sizeof short_text, format, values);
    char *text = mem_alloc(length + 1, 1);
    if (length < sizeof short_text)
        memcpy(text, short_text, length + 1);
    else
        vsnprintf(text, length + 1, format, again);
    va_end(again);
    return text;
}

char *text_format(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    return text;
}

char *text_lower(const char *text)
{
    char *lower = text_copy(text, strlen(text));
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

char *text_trim(const char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length && strchr(" \t", text[length - 1]))
        length--;
    return text_copy(text, length);
}

char *text_replace(const char *text, const char *old, const char *replacement)
{
    Buffer result = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        buffer_add_bytes(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
    }
    buffer_add(&result, text);
    return result.bytes;
}

bool text_equal(const char *left, const char *right)
{
    return strcmp(left, right) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_after(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

const char *text_after_marker(const char *bytes, size_t length, const char *marker)
{
    const char *end = bytes + length;
    size_t marker_length = strlen(marker);
    for (const char *at = bytes; (at = memchr(at, *marker, (size_t)(end - at))); at++)
        if ((size_t)(end - at) >= marker_length && memcmp(at, marker, marker_length) == 0)
            return at + marker_length;
    return NULL;
}

size_t text_count(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

bool text_has_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    if (!length || strchr(word, ' '))
        return false;
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

int text_take_number(const char **text)
{
    const char *at = *text;
    int number = 0;
    for (; *at >= '0' && *at <= '9'; at++) {
        if (at - *text == 6)
            return -1;
        number = number * 10 + (*at - '0');
    }
    if (at == *text)
        return -1;
    *text = at;
    return number;
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

size_t text_distance(const char *left, const char *right)
{
    size_t width = strlen(right);
    size_t *row = mem_alloc(width + 1, sizeof *row);
    for (size_t column = 0; column <= width; column++)
        row[column] = column;
    for (; *left; left++) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column <= width; column++) {
            size_t substituted = diagonal + (*left != right[column - 1]);
            diagonal = row[column];
            row[column] = smaller(substituted, smaller(row[column], row[column - 1]) + 1);
        }
    }
    return row[width];
}

uint64_t text_hash(const char *bytes, size_t length)
{
    uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3U;
    return hash;
}

const char *text_hash_name(const char *text)
{
    return text_format("%016llx", (unsigned long long)text_hash(text, strlen(text)));
}

Strings text_split(const char *text, const char *separators)
{
    Strings pieces = {0};
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        LIST_PUSH(&pieces, text_copy(text, length));
        text += length;
    }
    return pieces;
}

const char *strings_join(Strings list, const char *separator)
{
    Buffer joined = {0};
    for (size_t i = 0; i < list.count; i++) {
        buffer_add(&joined, i ? separator : "");
        buffer_add(&joined, list.items[i]);
    }
    return buffer_text(&joined);
}

Strings strings_from(const char *const *null_terminated)
{
    Strings list = {0};
    while (*null_terminated)
        LIST_PUSH(&list, *null_terminated++);
    return list;
}

void strings_extend(Strings *list, Strings more)
{
    FOR_EACH (const char *, text, more)
        LIST_PUSH(list, *text);
}

Strings strings_concat(Strings first, Strings second)
{
    Strings both = {0};
    strings_extend(&both, first);
    strings_extend(&both, second);
    return both;
}

static int compare_texts(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

Strings strings_sorted(Strings list)
{
    Strings sorted = strings_concat(list, (Strings){0});
    if (sorted.count)
        qsort(sorted.items, sorted.count, sizeof *sorted.items, compare_texts);
    return sorted;
}

bool strings_contain(Strings list, const char *text)
{
    FOR_EACH (const char *, item, list)
        if (text_equal(*item, text))
            return true;
    return false;
}

void strings_add_once(Strings *list, const char *text)
{
    if (!strings_contain(*list, text))
        LIST_PUSH(list, text);
}
