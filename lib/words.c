#include "words.h"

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

// nvcc reads a word of a file twice. The second pass drops even the quotes and brackets that a
// backslash protected in the first, unless another backslash still precedes them.
static void drop_grouping(char *word, bool brackets)
{
    Grouping grouping = {.brackets = brackets};
    char *out = word;
    for (char previous = 0; *word; word++) {
        char byte = *word;
        if ((previous == '\\' && byte == '"') || !track(&grouping, byte))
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
        for (; *text && (is_grouped(&grouping) || !strchr(separators, *text)); *out++ = *text++) {
            if (*text != '\\')
                track(&grouping, *text);
            else if (!*++text)
                return WORDS_UNCLOSED;
        }
        if (is_grouped(&grouping))
            return WORDS_UNCLOSED;
        out++;
        drop_grouping(word, brackets);
        LIST_PUSH(words, (Word){word, raw, (size_t)(text - raw)});
    }
    return WORDS_OK;
}

WordsResult words_of_variable(const char *text, bool brackets, Words *words)
{
    char *out = mem_alloc(strlen(text) + 1, 1);
    while (*(text += strspn(text, " \t"))) {
        Grouping grouping = {.brackets = brackets};
        LIST_PUSH(words, (Word){.text = out});
        for (char previous = 0; *text && (is_grouped(&grouping) || !strchr(" \t", *text));) {
            // Quotes group but stay in the word, and one after a backslash does not group.
            bool escaped = previous == '\\' && *text == '"';
            if (escaped || !track(&grouping, *text) || *text == '"')
                *out++ = *text;
            previous = *text++;
        }
        if (is_grouped(&grouping))
            return WORDS_UNCLOSED;
        out++;
    }
    return WORDS_OK;
}

bool words_of_list(const char *value, bool brackets, Strings *items)
{
    Grouping grouping = {.brackets = brackets};
    char *out = mem_alloc(strlen(value) + 1, 1);
    do {
        const char *start = out;
        for (; *value && (*value != ',' || is_grouped(&grouping)); value++)
            if (!track(&grouping, *value))
                *out++ = *value;
        out++;
        const char *item = text_trim(start);
        if (*item)
            LIST_PUSH(items, item);
    } while (*value++);
    return !is_grouped(&grouping);
}
