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
    fs_make_directories(path_parent(log));
    file_append(log,
                text_format("{\"format\":%d,\"time\":\"%s\",\"directory\":%s,%s}\n", LOG_FORMAT,
                            host_time_text(), quote_json(fs_resolve(".")),
                            journal_json_members(decision, nvcc)),
                true);
}

void journal_record(const Decision *decision, const Settings *settings, const char *nvcc)
{
    bool is_rewrite = decision->verdict == VERDICT_REWRITTEN;
    const char *line = sentences_line(decision), *log = settings_path(settings, SETTING_LOG);
    if (!*line || (decision->verdict == VERDICT_NO_REPAIR && decision->is_silent))
        return;
    if (!is_rewrite || !settings_is(settings, SETTING_QUIET, "true"))
        report("%s", line);
    summary_add(line);
    if (log && is_rewrite)
        append_to_log(log, decision, nvcc);
}
