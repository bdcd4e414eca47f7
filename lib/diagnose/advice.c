#include "diagnose/advice.h"

#include "base/quote.h"
#include "diagnose/conditions.h"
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

static Advice advice_from(Case of)
{
    const KnownError *error = of.match->error;
    Strings sentences = STRINGS(blanks_fill(of, error->cause));
    const char *command = cure_command(of);
    strings_extend(&sentences, *of.remarks);
    if (!command && error->otherwise)
        LIST_PUSH(&sentences, blanks_fill(of, error->otherwise));
    return (Advice){.line = as_shown(of.match->line),
                    .place = of.match->message ? of.match->message->place : 0,
                    .id = error->id,
                    .cause = strings_join(sentences, " "),
                    .command = command,
                    .is_about_targets = error->about == ABOUT_TARGETS};
}

Advice advice_for(const BuildLog *log, const Situation *situation)
{
    Matches matches = matches_in(log, situation->failures, situation_cuda(situation, log));
    FOR_EACH (const Match, match, matches) {
        Case of = {situation, log, match, &(Strings){0}};
        if (conditions_hold(of))
            return advice_from(of);
    }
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
