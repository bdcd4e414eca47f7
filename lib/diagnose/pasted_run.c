#include "diagnose/pasted_run.h"

#include "base/pattern.h"
#include "base/version.h"
#include "diagnose/failed_run.h"
#include "report/sentence.h"

#include <string.h>

// `typed` is as in "--fit --gpu 9.0".
static Flags flags_from(const char *typed)
{
    typed = text_replace(text_replace(typed, "--gpu ", "gpu="), "--cuda ", "cuda=");
    return flags_parse(text_replace(text_replace(typed, "--", ""), "'", ""));
}

// Only those that a row of the table names.
static Notes notes_in(Strings lines)
{
    Notes notes = {0};
    for (size_t i = 0; known_error_at(i); i++) {
        NoteType type = known_error_at(i)->note;
        const char *pattern = type ? text_format("*%s", sentence_template(type)) : NULL;
        FOR_EACH (const char *, line, lines) {
            const char *version = type ? pattern_capture(pattern, *line, "{version}") : NULL;
            if (version)
                LIST_PUSH(&notes, (Note){type, *line, .version = version_parse(version)});
        }
    }
    return notes;
}

void pasted_run_read(const BuildLog *log, Situation *situation)
{
    bool has_flags = *flags_text(situation->flags);
    FOR_EACH (const char *, line, log->own_lines) {
        const char *ending = text_after(*line, RUN_HAS_FAILED);
        if (ending && !has_flags)
            situation->flags = flags_from(ending + strcspn(ending, "-"));
        situation->is_run |= ending != NULL;
        situation->has_repairs |= text_after(*line, "the errors above remain") != NULL;
    }
    situation->failures = notes_in(log->own_lines);
}
