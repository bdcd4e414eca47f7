#include "nvcc/words.h"

#include <string.h>

typedef struct {
    bool brackets;
    bool quoted;
    size_t depth;
} Grouping;

static bool is_grouped(const Grouping *grouping)
{
    return grouping->quoted || grouping->depth;
}

// Follows quotes and brackets. True if `byte` was one of them.
static bool track(Grouping *grouping, char byte)
{
    if (byte == '"') {
        grouping->quoted = !grouping->quoted;
        return true;
    }
    if (!grouping->brackets || grouping->quoted)
        return false;
    if (byte == '[')
        grouping->depth++;
    else if (byte == ']' && grouping->depth)
        grouping->depth--;
    else
        return false;
    return true;
}

// Ends the word at `end`, without the blanks at its edges.
static char *trim(char *word, char *end)
{
    while (end > word && strchr(" \t", end[-1]))
        *--end = '\0';
    return word + strspn(word, " \t");
}

// nvcc reads a word of a file twice. The second pass drops even the quotes that a backslash
// protected in the first, unless another backslash still precedes them.
static void drop_quotes(char *word)
{
    char *out = word;
    for (char previous = 0; *word; word++) {
        char byte = *word;
        if (byte != '"' || previous == '\\')
            *out++ = byte;
        previous = byte;
    }
    *out = '\0';
}

WordsResult words_of_file(const char *text, bool brackets, size_t limit, Words *words)
{
    static const char separators[] = " \t\r\n";
    char *out = mem_alloc(strlen(text) + 1, 1);
    while (*(text += strspn(text, separators))) {
        if (words->count == limit)
            return WORDS_TOO_MANY;
        Grouping grouping = {.brackets = brackets};
        const char *raw = text;
        char *word = out;
        for (; *text && (is_grouped(&grouping) || !strchr(separators, *text)); text++) {
            bool escaped = *text == '\\';
            if (escaped && !*++text)
                return WORDS_UNCLOSED;
            if (escaped || !track(&grouping, *text) || *text == '"')
                *out++ = *text;
        }
        if (is_grouped(&grouping))
            return WORDS_UNCLOSED;
        word = trim(word, out++);
        if (!*word)
            continue;
        drop_quotes(word);
        LIST_PUSH(words, (Word){word, raw, (size_t)(text - raw)});
    }
    return WORDS_OK;
}

WordsResult words_of_variable(const char *text, bool brackets, bool escapes, Words *words)
{
    char *out = mem_alloc(strlen(text) + 1, 1);
    while (*(text += strspn(text, " \t"))) {
        Grouping grouping = {.brackets = brackets};
        char *word = out;
        for (char previous = 0; *text && (is_grouped(&grouping) || !strchr(" \t", *text));) {
            // Quotes group but stay in the word.
            bool escaped = escapes && grouping.quoted && previous == '\\' && *text == '"';
            if (escaped || !track(&grouping, *text) || *text == '"')
                *out++ = *text;
            previous = *text++;
        }
        if (is_grouped(&grouping))
            return WORDS_UNCLOSED;
        word = trim(word, out++);
        if (*word)
            LIST_PUSH(words, (Word){.text = word});
    }
    return WORDS_OK;
}

bool words_of_list(const char *value, bool brackets, Strings *items)
{
    Grouping grouping = {.brackets = brackets};
    char *out = mem_alloc(strlen(value) + 1, 1);
    do {
        char *start = out;
        for (; *value && (*value != ',' || is_grouped(&grouping)); value++)
            if (!track(&grouping, *value))
                *out++ = *value;
        const char *item = trim(start, out++);
        if (*item)
            LIST_PUSH(items, item);
    } while (*value++);
    return !is_grouped(&grouping);
}
