#include "diagnose/advice.h"

#include "base/quote.h"
#include "diagnose/cure.h"

#include <string.h>

enum { SHOWN_LIMIT = 300, TEXT_WIDTH = 78 };

// Of a long line both ends matter: a path comes first, and the message last.
static const char *as_shown(const char *line)
{
    line = text_trim(line);
    size_t length = strlen(line), half = SHOWN_LIMIT / 2;
    return length > SHOWN_LIMIT ? text_format("%.*s ... %s", (int)half, line, line + length - half)
                                : line;
}

static const Finding *first_that_holds(const BuildLog *log, const Situation *situation, bool vague)
{
    FOR_EACH (const Finding, finding, log->findings)
        if ((*finding->error->vague != '\0') == vague && situation_holds(situation, log, finding))
            return finding;
    return NULL;
}

static Advice advice_from(const Finding *finding, const BuildLog *log, const Situation *situation)
{
    const KnownError *error = finding->error;
    Strings remarks = {0};
    Case of = {situation, log, finding, &remarks};
    Strings sentences = STRINGS(blanks_fill(of, error->cause));
    const char *command = cure_command(of);
    strings_extend(&sentences, remarks);
    if (!command && *error->otherwise)
        LIST_PUSH(&sentences, blanks_fill(of, error->otherwise));
    bool has_first = log->has_compiler_error && log->first_error != finding->place &&
                     (log->first_error < finding->place || *error->vague);
    return (Advice){.line = as_shown(log->lines.items[finding->place]),
                    .place = finding->place,
                    .first = has_first ? as_shown(log->lines.items[log->first_error]) : NULL,
                    .id = finding->id,
                    .cause = strings_join(sentences, " "),
                    .command = command,
                    .is_about_targets = error->about == ABOUT_TARGETS};
}

Advice advice_for(const BuildLog *log, const Situation *situation)
{
    const Finding *finding = first_that_holds(log, situation, false);
    finding = finding ? finding : first_that_holds(log, situation, true);
    if (finding)
        return advice_from(finding, log, situation);
    if (!log->has_error)
        return (Advice){0};
    return (Advice){.line = as_shown(log->lines.items[log->first_error]),
                    .place = log->first_error};
}

static void add_row(Strings *rows, const char *label, const char *text)
{
    if (text)
        LIST_PUSH(rows, text_format("%-9s %s", label, quote_one_line(text)));
}

static void add_wrapped(Strings *rows, const char *label, const char *text)
{
    Strings words = text_split(text, " ");
    const char *row = "";
    FOR_EACH (const char *, word, words) {
        if (*row && strlen(row) + strlen(*word) >= TEXT_WIDTH) {
            add_row(rows, label, row);
            label = row = "";
        }
        row = text_format("%s%s%s", row, *row ? " " : "", *word);
    }
    add_row(rows, label, row);
}

Strings advice_lines(const Advice *advice)
{
    Strings rows = {0};
    add_row(&rows, "first:", advice->first);
    add_row(&rows, "error:", advice->line);
    if (advice->line)
        add_wrapped(&rows, "cause:", advice->id ? advice->cause : "not one that nvcc-shim knows");
    add_row(&rows, "try:", advice->command);
    return rows;
}

const char *advice_json(const Advice *advice)
{
    return !advice->line ? "null"
                         : text_format("{\"id\":%s,\"line\":%s,\"cause\":%s,\"command\":%s}",
                                       quote_json(advice->id), quote_json(advice->line),
                                       quote_json(advice->cause),
                                       quote_json(advice->command ? advice->command : ""));
}
