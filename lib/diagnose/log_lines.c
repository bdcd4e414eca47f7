#include "diagnose/log_lines.h"

#include "base/pattern.h"
#include "errors/tool_errors.h"
#include "os/prefix.h"

#include <string.h>

// The space is gone from a line that has nothing else.
#define SPACE "( |$)"
#define TIME "[0-9]+:[0-9]+:[0-9.]+"
#define DATE_AND_TIME "[0-9-]+T" TIME "Z"
#define WORD "[^ @<>]+"

// What CI services and wrappers put before each line, as extended regular expressions.
static const char *const prefixes[] = {
    DATE_AND_TIME SPACE,                     // GitHub Actions, Azure
    "\\[" DATE_AND_TIME "]" SPACE,           // Jenkins
    "\\[?" TIME "]?" SPACE,                  //
    "##\\[error]",                           // GitHub Actions
    "(#[0-9]+ )?[0-9]+\\.[0-9]+" SPACE,      // BuildKit
    "Step #[0-9]+:" SPACE,                   // Cloud Build
    "npm (ERR!|error)" SPACE,                //
    "cargo:warning=",                        //
    "warning: " WORD "@[0-9.]+:" SPACE,      // cargo, for the output of a build script
    "\\(" WORD " pid=[0-9]+\\)" SPACE,       // Ray and vLLM
    "ERROR [0-9-]+ " TIME " \\[" WORD SPACE, // vLLM
    "\\[rank[0-9]+]:" SPACE,                 // torchrun
    "\\[(build|cmake)]" SPACE,               // Visual Studio Code
    "(" WORD ")?>" SPACE,                    // Nix, and a quotation
    "E  " SPACE,                             // pytest
    "\xe2\x94\x82" SPACE,                    // the frames of pip and rattler-build
    NULL,
};

// Returns the end of what it wrote.
static char *put(char *place, const char *text)
{
    size_t length = strlen(text);
    return (char *)memcpy(place, text, length + 1) + length;
}

// Dropping NULs also makes a log in UTF-16 readable.
static char *as_text(File log)
{
    char *text = mem_alloc(log.length + 1, 1), *end = text;
    for (size_t at = 0; at < log.length; at += strlen(log.bytes + at) + 1)
        end = put(end, log.bytes + at);
    Strings byte_order_marks = STRINGS("\xef\xbb\xbf", "\xff\xfe", "\xfe\xff");
    FOR_EACH (const char *, mark, byte_order_marks)
        text += text_after(text, *mark) ? strlen(*mark) : 0;
    return text;
}

// The result is never longer than the text that it was taken from.
static const char *take_line(const char **text, const Prefix *prefix)
{
    const char *raw = text_copy(*text, strcspn(*text, "\r\n"));
    *text += strlen(raw);
    *text += strspn(*text, "\r");
    *text += **text == '\n';
    // gcc's quotes depend on the user's language settings.
    char *line = text_replace(text_replace(tool_errors_without_colours(raw), "\xe2\x80\x98", "'"),
                              "\xe2\x80\x99", "'");
    // Web pages have no-break spaces.
    line = text_replace(line, "\xc2\xa0", " ");
    for (size_t length = strlen(line); length && strchr(" \t", line[length - 1]);)
        line[--length] = '\0';
    return prefix_skip(prefix, line);
}

// CMake indents the text of a message by two more than its first line, and wraps it.
typedef struct {
    size_t indentation; // of that text; 0 outside a message
    bool is_warning;
    bool paragraph_is_open, follows_value;
} CMakeMessage;

typedef enum { LINE_IS_NEW, LINE_CONTINUES, LINE_IS_DROPPED } LineRole;

static LineRole role_of(const char *line, CMakeMessage *message)
{
    size_t indentation = strspn(line, " ");
    const char *start = text_after(line + indentation, "CMake ");
    bool was_open = message->paragraph_is_open;
    if (start && (text_after(start, "Error") || strstr(start, "Warning"))) {
        *message = (CMakeMessage){indentation + 2, !text_after(start, "Error"), true, false};
        return message->is_warning ? LINE_IS_DROPPED : LINE_IS_NEW;
    }
    message->paragraph_is_open = line[indentation] && indentation == message->indentation;
    if (!line[indentation])
        return LINE_IS_DROPPED;
    if (indentation < message->indentation)
        *message = (CMakeMessage){0};
    if (message->is_warning)
        return LINE_IS_DROPPED;
    bool is_text = message->indentation && indentation == message->indentation;
    // A value, such as a path, is set off in a paragraph of its own, but belongs to its sentence.
    bool is_value = message->indentation && !is_text && !strchr(line + indentation, ' ');
    bool follows_value = message->follows_value;
    message->follows_value = is_value;
    return is_value || (is_text && (was_open || follows_value)) ? LINE_CONTINUES : LINE_IS_NEW;
}

File log_lines_tail(File log)
{
    size_t start = log.length, lines = 0;
    // A progress bar ends its lines with a carriage return alone.
    for (; start && lines <= LOG_LINE_LIMIT; start--)
        lines += log.bytes[start - 1] == '\n' ||
                 (log.bytes[start - 1] == '\r' && log.bytes[start] != '\n');
    return (File){log.bytes + start, log.length - start};
}

// To save memory, the lines overwrite the text that has been read.
Strings log_lines(File log)
{
    Strings lines = {0};
    CMakeMessage message = {0};
    bool follows_panic = false;
    Prefix *prefix =
        prefix_compile(text_format("( *(%s))+", strings_join(strings_from(prefixes), "|")));
    char *end = as_text(log_lines_tail(log)); // of the last line
    for (const char *text = end; *text;) {
        MemMark mark = mem_mark();
        const char *line = take_line(&text, prefix), *kept = NULL;
        // A macro that gcc quotes ends in a backslash too, and an error may follow it.
        bool is_continued =
            lines.count && end[-1] == '\\' && !tool_errors_is_quoted(lines, lines.count - 1);
        LineRole role = is_continued || follows_panic ? LINE_CONTINUES : role_of(line, &message);
        // Rust gives the place of a panic on one line, and the message on the next.
        follows_panic = role == LINE_IS_NEW && pattern_matches("*' *panicked at *:", line);
        if (role == LINE_CONTINUES && lines.count) {
            end = put(end - is_continued, text_format(" %s", line + strspn(line, " \t")));
        } else if (role == LINE_IS_NEW) {
            end += lines.count > 0;
            kept = end;
            end = put(end, line);
        }
        mem_release_to(mark);
        if (kept)
            LIST_PUSH(&lines, kept);
    }
    prefix_release(prefix);
    return lines;
}
