#include "diagnose/pasted_command.h"

#include "base/path.h"
#include "errors/tool_errors.h"

#include <string.h>

#define BLANKS " \t\r"
#define COMMAND_ENDS "\n;&|"
#define REDIRECTIONS "<>"

typedef LIST(Strings) Commands;

bool pasted_command_is_input(const char *word)
{
    const char *ending = strrchr(word, '.');
    return *word != '-' && ending &&
           text_has_word(".cu .cuh .c .cc .cpp .cxx .h .hpp .o .obj .a .so .ptx .cubin .fatbin",
                         ending);
}

// One that is never closed is an apostrophe, or belongs to a line that was cut short.
static bool opens_quote(const char *at)
{
    return (*at == '"' || *at == '\'') && strchr(at + 1, *at);
}

static const char *take_word(const char **line)
{
    Buffer word = {0};
    const char *at = *line;
    for (char quote = 0; *at && (quote || !strchr(BLANKS COMMAND_ENDS REDIRECTIONS, *at)); at++) {
        if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
            buffer_add_char(&word, *++at);
        else if (quote ? *at == quote : opens_quote(at))
            quote = (char)(quote ? 0 : *at);
        else
            buffer_add_char(&word, *at);
    }
    *line = at;
    return buffer_text(&word);
}

// Such as ">log" or "2>&1". False if `*line` starts with none.
static bool skip_redirection(const char **line)
{
    const char *at = *line + strspn(*line, "0123456789");
    if (!strspn(at, REDIRECTIONS))
        return false;
    at += strspn(at, REDIRECTIONS "&");
    at += strspn(at, BLANKS);
    take_word(&at);
    *line = at;
    return true;
}

static Commands shell_commands(const char *line)
{
    Commands commands = {0};
    line = text_replace(text_replace(line, "\\\r\n", " "), "\\\n", " ");
    while (*(line += strspn(line, BLANKS COMMAND_ENDS))) {
        Strings words = {0};
        while (strcspn(line += strspn(line, BLANKS), COMMAND_ENDS))
            if (!skip_redirection(&line))
                LIST_PUSH(&words, take_word(&line));
        if (words.count)
            LIST_PUSH(&commands, words);
    }
    return commands;
}

// The strings at `*line`, in Python's or JSON's notation for a list.
static Strings take_list_items(const char **line)
{
    Strings items = {0};
    const char *at = *line;
    while (opens_quote(at += strspn(at, BLANKS "\n,"))) {
        Buffer item = {0};
        char quote = *at++;
        for (; *at && *at != quote; at++) {
            at += *at == '\\' && at[1];
            buffer_add_char(&item, *at);
        }
        at += *at != '\0';
        LIST_PUSH(&items, buffer_text(&item));
    }
    *line = at;
    return items;
}

static Commands list_commands(const char *line)
{
    Commands commands = {0};
    while ((line = strchr(line, '['))) {
        line++;
        Strings items = take_list_items(&line);
        if (items.count)
            LIST_PUSH(&commands, items);
    }
    return commands;
}

static bool is_assignment(const char *word)
{
    size_t length = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    return length && word[length] == '=';
}

// A counter or a launcher may come before it, but after an option it is that option's value.
static bool is_compiler(Strings words, size_t index)
{
    const char *word = words.items[index], *previous = index ? words.items[index - 1] : "";
    return text_equal(path_base(word), "nvcc") && *word != '-' && !is_assignment(word) &&
           (*previous != '-' || text_equal(previous, "--"));
}

// False unless the words are a call of nvcc.
static bool read_command(Strings words, PastedCommand *line)
{
    Strings variables = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i], *next = i + 1 < words.count ? words.items[i + 1] : "";
        if (text_equal(word, "cd")) {
            line->directory = next;
        } else if (is_assignment(word)) {
            LIST_PUSH(&variables, word);
        } else if (is_compiler(words, i)) {
            // "nvcc fatal   : ...", setuptools' "command '/usr/bin/nvcc' failed", or PyCUDA's
            // "nvcc compilation of k.cu failed".
            line->is_message = text_has_word("fatal error warning failed compilation", next);
            if (line->is_message)
                return false;
            line->nvcc = word;
            line->variables = variables;
            while (++i < words.count)
                LIST_PUSH(&line->arguments, words.items[i]);
            return true;
        }
    }
    return false;
}

static bool read_commands(Commands commands, PastedCommand *line)
{
    FOR_EACH (Strings, words, commands)
        if (read_command(*words, line))
            return true;
    return false;
}

PastedCommand pasted_command_read(Strings words)
{
    Commands commands = {0}, lists = {0};
    if (words.count == 1 && strpbrk(words.items[0], BLANKS "\n")) {
        const char *text = tool_errors_without_colours(words.items[0]);
        lists = list_commands(text);
        commands = shell_commands(text);
        if (lists.count && text[strspn(text, BLANKS)] == '[' && !strstr(text, "nvcc"))
            commands = lists;
    } else {
        LIST_PUSH(&commands, words);
    }
    PastedCommand line = {0};
    if (read_commands(commands, &line) || read_commands(lists, &line) || line.is_message)
        return line;
    if (commands.count)
        line = (PastedCommand){.arguments = commands.items[0]};
    return line;
}
