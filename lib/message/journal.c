#include "message/journal.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "decision/notes.h"
#include "message/sentence.h"
#include "message/summary.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "os/report.h"

enum { LOG_FORMAT = 1 };

const char *journal_json_members(const Decision *decision, const char *nvcc)
{
    static const char verdicts[][12] = {[VERDICT_LEFT_ALONE] = "left-alone",
                                        [VERDICT_REWRITTEN] = "rewritten",
                                        [VERDICT_NO_REPAIR] = "no-repair",
                                        [VERDICT_REFUSED] = "refused"};
    Edited edited = edits_apply(&decision->request, decision->edits);
    int version = decision->toolkit.version;
    return text_format(
        "\"changed\":%s,\"verdict\":\"%s\",\"nvcc\":%s,\"toolkit\":%s,\"before\":%s,"
        "\"argv\":%s,\"unset\":%s,\"images\":%s,\"notes\":%s",
        quote_json_bool(decision->verdict == VERDICT_REWRITTEN), verdicts[decision->verdict],
        quote_json(nvcc), quote_json(version ? version_text(version) : NULL),
        quote_json_list(decision->request.argv), quote_json_list(edited_arguments(edited)),
        quote_json_list(edited.unset), quote_json_list(images_names(decision_output(decision))),
        quote_json_list(sentences_of(notes_of(decision), &decision->toolkit)));
}

static void append_to_log(const char *log, const Decision *decision, const char *nvcc)
{
    bool may_create = places_may_create(log) && fs_make_directories(path_parent(log));
    file_append(log,
                text_format("{\"format\":%d,\"time\":\"%s\",\"directory\":%s,%s}\n", LOG_FORMAT,
                            host_time_text(), quote_json(fs_resolve(".")),
                            journal_json_members(decision, nvcc)),
                may_create);
}

void journal_record(const Decision *decision, const Settings *settings, const char *nvcc)
{
    bool is_silent = decision->verdict == VERDICT_NO_REPAIR && decision->is_silent;
    const char *line = is_silent ? "" : sentences_line(decision),
               *log = settings_path(settings, SETTING_LOG);
    // An error belongs beside nvcc's own. All else is said once, where `run` can do that.
    bool is_error =
        !decision_builds(decision) || (decision->request.bad_file.type && !decision->edits.count);
    bool is_passed_on = summary_add(decision, line);
    if (*line && (is_error || (!is_passed_on && !settings_is(settings, SETTING_QUIET, "true"))))
        report("%s", line);
    if (log && decision->verdict == VERDICT_REWRITTEN)
        append_to_log(log, decision, nvcc);
}
