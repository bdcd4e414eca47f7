#include "errors/tool_errors.h"

#include "base/pattern.h"

#include <ctype.h>
#include <string.h>

// Bounds the memory for output that is nothing but errors.
enum { ERROR_LIMIT = 20000, DETAILS_LINE_LIMIT = 12 };

#define WARNING_MARKER ": warning: "

static const struct {
    char text[32], skips_to[4], is_message[8];
} markers[] = {
#include "compiler_errors-markers.inc"
};

static const struct {
    char text[80], is_before_caret[8];
} forms[] = {
#include "compiler_errors-forms.inc"
};

const char *tool_errors_without_colours(const char *text)
{
    Buffer plain = {0};
    for (const char *escape; (escape = strchr(text, '\033'));) {
        buffer_add_bytes(&plain, text, (size_t)(escape - text));
        text = escape + 1;
        // A colour ends in a letter, and a link in a bell or another escape.
        if (*text == '[')
            text += 1 + strspn(text + 1, "0123456789;?");
        else if (*text == ']')
            text += strcspn(text, "\a\033\n");
        text += *text && !strchr("\033\n", *text);
    }
    buffer_add(&plain, text);
    return plain.bytes;
}

static const char *with_plain_quotes(const char *text)
{
    static const char quotes[][4] = {"\"", "`", "\xe2\x80\x98", "\xe2\x80\x99"};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        text = strstr(text, quotes[i]) ? text_replace(text, quotes[i], "'") : text;
    return text;
}

// gcc and newer clang put "  12 | " before the source that they quote.
static bool has_margin(const char *line)
{
    return line[strspn(line, " +0123456789")] == '|';
}

static bool is_caret_line(const char *line)
{
    return strchr(line, '^') && !line[strspn(line, " \t^~")];
}

bool tool_errors_is_quoted(Strings lines, size_t place)
{
    return has_margin(lines.items[place]) ||
           (place + 1 < lines.count && is_caret_line(lines.items[place + 1]));
}

// For "struct A : thrust::base<int>" with the caret under the "<", "thrust::base".
static const char *name_before_caret(Strings lines, size_t place)
{
    const char *caret = place + 2 < lines.count ? strchr(lines.items[place + 2], '^') : NULL;
    if (!caret)
        return "";
    const char *source = lines.items[place + 1];
    size_t end = (size_t)(caret - lines.items[place + 2]);
    if (end > strlen(source))
        return "";
    while (end && source[end - 1] == ' ')
        end--;
    size_t start = end;
    while (start && (isalnum((unsigned char)source[start - 1]) || strchr("_:", source[start - 1])))
        start--;
    return text_copy(source + start, end - start);
}

static const char *without_keywords(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

// "const struct a::b" is the name b in the scope a.
static void settle_name(ToolError *error)
{
    const char *name = without_keywords(text_copy(error->name, strcspn(error->name, "(<")));
    const char *last = strrchr(name, ':');
    error->scope = without_keywords(text_copy(error->scope, strcspn(error->scope, "<")));
    error->name = last ? last + 1 : name;
    if (last && last > name)
        error->scope = text_copy(name, (size_t)(last - name) - 1);
}

static void read_what_is_missing(ToolError *error, Strings lines, size_t place)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *name = pattern_capture(forms[i].text, error->message, "{name}");
        if (!name)
            continue;
        error->name = *forms[i].is_before_caret ? name_before_caret(lines, place) : name;
        error->scope = pattern_capture(forms[i].text, error->message, "{scope}");
        error->file = pattern_capture(forms[i].text, error->message, "{file}");
        settle_name(error);
        return;
    }
}

// With no message if the line is no error.
static ToolError error_on(const char *line)
{
    ToolError error = {line, .name = "", .scope = "", .file = ""};
    const char *earliest = line + strlen(line);
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        const char *at = strstr(line, markers[i].text);
        if (!at || at >= earliest)
            continue;
        earliest = at;
        error.message = at + strlen(*markers[i].is_message ? ": " : markers[i].text);
        const char *rest = strstr(error.message, markers[i].skips_to);
        error.message = rest ? rest + strlen(markers[i].skips_to) : error.message;
    }
    if (!error.message)
        return error;
    error.place = text_trim(text_copy(line, (size_t)(earliest - line)));
    // A warning or a note may quote an error.
    bool is_lesser = strstr(error.place, ": warning") || strstr(error.place, ": note");
    error.message = is_lesser ? NULL : with_plain_quotes(text_trim(error.message));
    return error;
}

static ToolError warning_on(const char *line)
{
    ToolError warning = {line, .name = "", .scope = "", .file = ""};
    const char *at = strstr(line, WARNING_MARKER);
    if (at) {
        warning.place = text_copy(line, (size_t)(at - line));
        warning.message = with_plain_quotes(at + strlen(WARNING_MARKER));
    }
    return warning;
}

static const char *details_after(Strings lines, size_t place)
{
    Strings details = {0};
    for (size_t i = place + 1; i < lines.count && details.count < DETAILS_LINE_LIMIT; i++) {
        const char *line = lines.items[i];
        if ((strstr(line, ": warning") || error_on(line).message) &&
            !tool_errors_is_quoted(lines, i))
            break;
        LIST_PUSH(&details, line);
    }
    return with_plain_quotes(strings_join(details, "\n"));
}

static ToolErrors read_all(Strings lines, ToolError (*read)(const char *line))
{
    ToolErrors errors = {0};
    for (size_t i = 0; i < lines.count && errors.count < ERROR_LIMIT; i++) {
        ToolError error = read(lines.items[i]);
        if (!error.message || tool_errors_is_quoted(lines, i))
            continue;
        read_what_is_missing(&error, lines, i);
        error.details = details_after(lines, i);
        LIST_PUSH(&errors, error);
    }
    return errors;
}

ToolErrors tool_errors_on(Strings lines)
{
    return read_all(lines, error_on);
}

ToolErrors tool_warnings_in(const char *output)
{
    return read_all(text_split(tool_errors_without_colours(output), "\r\n"), warning_on);
}

const char *tool_error_source_file(const char *place)
{
    for (const char *end = place; (end = strpbrk(end, ":(")); end++)
        if (isdigit((unsigned char)end[1]))
            return text_copy(place, (size_t)(end - place));
    return NULL;
}

ToolErrors tool_errors_in(const char *output)
{
    return tool_errors_on(text_split(tool_errors_without_colours(output), "\r\n"));
}

bool tool_error_misses(const ToolError *error, const char *patterns)
{
    if (!*error->name)
        return false;
    if (pattern_any_matches(patterns, error->name))
        return true;
    // Libraries such as CUB have an inner namespace for each release, so any part may be the scope.
    Strings scopes = text_split(error->scope, ":");
    FOR_EACH (const char *, scope, scopes)
        if (pattern_any_matches(patterns, text_format("%s::%s", *scope, error->name)))
            return true;
    return false;
}
