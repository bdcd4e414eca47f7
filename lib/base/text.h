// Strings, string lists and a growable buffer. Results live until the process ends.
#ifndef TEXT_H
#define TEXT_H

#include "base/mem.h"

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Once it has an item it ends in NULL, ready for exec.
typedef LIST(const char *) Strings;

typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char byte);
void buffer_add(Buffer *buffer, const char *text);
// Never NULL, and always terminated.
const char *buffer_text(const Buffer *buffer);

char *text_copy(const char *bytes, size_t length);
char *text_format(const char *format, ...) PRINTF_LIKE(1);
char *text_vformat(const char *format, va_list values) __attribute__((format(printf, 1, 0)));
char *text_lower(const char *text);
// Without leading and trailing spaces and tabs.
char *text_trim(const char *text);
char *text_replace(const char *text, const char *old, const char *replacement);

bool text_equal(const char *left, const char *right);
bool text_ends_with(const char *text, const char *suffix);
// What follows `prefix`, or NULL if `text` does not start with it.
const char *text_after(const char *text, const char *prefix);
// What follows the first `marker` in bytes that may hold NULs, or NULL.
const char *text_after_marker(const char *bytes, size_t length, const char *marker);
size_t text_count(const char *text, const char *part);
// Whether `word` is one of the space-separated `words`.
bool text_has_word(const char *words, const char *word);
// The decimal number that starts `*text`, which moves past it. -1 if there is none or it is huge.
int text_take_number(const char **text);
// The fewest insertions, deletions and substitutions that turn one text into the other.
size_t text_distance(const char *left, const char *right);

// A 64-bit checksum. It detects damage and names files; it does not resist an attacker.
uint64_t text_hash(const char *bytes, size_t length);
const char *text_hash_name(const char *text);

// The non-empty pieces between any of the `separators`.
Strings text_split(const char *text, const char *separators);
const char *strings_join(Strings list, const char *separator);
Strings strings_from(const char *const *null_terminated);
void strings_extend(Strings *list, Strings more);
// A new list. Pushing to a list that was passed by value would overwrite the caller's NULL.
Strings strings_concat(Strings first, Strings second);
Strings strings_sorted(Strings list);
bool strings_contain(Strings list, const char *text);
void strings_add_once(Strings *list, const char *text);

#define STRINGS(...) strings_from((const char *const[]){__VA_ARGS__, NULL})

#endif
