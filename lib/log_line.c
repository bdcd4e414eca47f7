#include "log_line.h"

#include "path.h"

#include <string.h>

static const char blanks[] = " \t\r\n";

static const char *take_word(const char **line)
{
    Buffer word = {0};
    const char *at = *line;
    for (char quote = 0; *at && (quote || !strchr(blanks, *at)); at++) {
        if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
            buffer_add_char(&word, *++at);
        else if (quote ? *at == quote : *at == '"' || *at == '\'')
            quote = (char)(quote ? 0 : *at);
        else
            buffer_add_char(&word, *at);
    }
    *line = at;
    return buffer_text(&word);
}

static Strings split_line(const char *line)
{
    const char *list = strstr(line, "['"), *end = list ? strstr(list, "']") : NULL;
    if (end)
        line = text_replace(text_copy(list + 1, (size_t)(end - list)), "', '", "' '");
    line = text_replace(line, "\\\n", " ");
    Strings words = {0};
    while (*(line += strspn(line, blanks)))
        LIST_PUSH(&words, take_word(&line));
    return words;
}

LogLine log_line_read(Strings words)
{
    bool is_line = words.count == 1 && strpbrk(words.items[0], blanks);
    if (is_line)
        words = split_line(words.items[0]);
    LogLine line = {0};
    size_t start = 0;
    // Before nvcc there may be a counter, a `cd` or a launcher, but no option.
    for (size_t i = 0; i < words.count && *words.items[i] != '-' && !line.nvcc; i++)
        if (text_equal(path_base(words.items[i]), "nvcc")) {
            line.nvcc = words.items[i];
            start = i + 1;
        }
    for (size_t i = start; i < words.count; i++) {
        if (is_line && text_has_word("&& || | ; > >> 2> 2>&1", words.items[i]))
            break;
        LIST_PUSH(&line.arguments, words.items[i]);
    }
    return line;
}
