#include "diagnose/trial.h"

#include "diagnose/matches.h"
#include "nvcc/tool_output.h"

#include <string.h>

static const char *up_to(const char *text, const char *end)
{
    return strstr(text, end) ? text_copy(text, (size_t)(strstr(text, end) - text)) : text;
}

TrialError trial_error_in(const char *output)
{
    BuildLog log = build_log_read((File){output, strlen(output)});
    Matches matches = matches_in(&log, (Notes){0}, 0);
    FOR_EACH (const Match, match, matches) {
        // The rest of a cause says what to do, which `doctor` finds out for itself.
        const char *cause = up_to(text_format("%s ", match->error->cause), ". ");
        // nvcc goes on to advertise a flag that overrides its check of g++.
        const char *error = up_to(match->message->text, " The nvcc flag");
        if (!strchr(cause, '{'))
            return (TrialError){match->error->id, text_format("%s (%s)", cause, error)};
    }
    const char *line = tool_output_first_error(output);
    return (TrialError){"", line ? line : "it printed nothing"};
}
