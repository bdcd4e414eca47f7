#include "journal.h"

#include "environment.h"
#include "fs.h"
#include "notice.h"
#include "path.h"
#include "quote.h"
#include "report.h"
#include "version.h"

#include <fcntl.h>
#include <time.h>

enum { LOG_FORMAT = 1, SUMMARY_BYTE_LIMIT = 64 << 20, SUMMARY_LINE_LIMIT = 8 };

const char *journal_json_members(const Plan *plan, const char *nvcc, Strings argv)
{
    static const char verdicts[][12] = {"left-alone", "rewritten", "no-repair", "refused"};
    Rendering rendering = render(plan, argv);
    bool builds = plan->verdict <= PLAN_REWRITTEN;
    int version = plan->toolkit->version;
    return text_format("\"changed\":%s,\"verdict\":\"%s\",\"nvcc\":%s,\"toolkit\":%s,\"before\":%s,"
                       "\"argv\":%s,\"unset\":%s,\"images\":%s,\"notes\":%s",
                       quote_json_bool(plan->verdict == PLAN_REWRITTEN), verdicts[plan->verdict],
                       quote_json(nvcc), quote_json(version ? version_text(version) : NULL),
                       quote_json_list(argv), quote_json_list(render_arguments(rendering)),
                       quote_json_list(rendering.environment),
                       quote_json_list(builds ? images_names(plan_output(plan)) : (Strings){0}),
                       quote_json_list(notice_notes(plan)));
}

static const char *log_line(const Plan *plan, const char *nvcc, Strings argv)
{
    char stamp[32];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    return text_format("{\"format\":%d,\"time\":\"%s\",\"directory\":%s,%s}\n", LOG_FORMAT, stamp,
                       quote_json(path_resolve(".")), journal_json_members(plan, nvcc, argv));
}

void journal_record(const Plan *plan, const Settings *settings, const char *nvcc, Strings argv)
{
    const char *line = notice_line(plan), *summary = environment_or(SUMMARY_VARIABLE, NULL);
    if (!*line)
        return;
    if (!settings->quiet || plan->verdict != PLAN_REWRITTEN)
        report("%s", line);
    // Not created: `run` may be over, and nobody would remove the file.
    if (summary)
        fs_append(summary, text_format("%s\n", quote_one_line(line)), 0);
    if (settings->log && plan->verdict == PLAN_REWRITTEN) {
        fs_make_directories(path_parent(settings->log));
        fs_append(settings->log, log_line(plan, nvcc, argv), O_CREAT);
    }
}

void journal_report_summary(const char *path)
{
    File file;
    if (!fs_read(path, SUMMARY_BYTE_LIMIT, &file))
        return;
    Strings lines = text_split(file.bytes, "\n"), shown = {0};
    size_t left = lines.count;
    for (size_t i = 0; i < lines.count && shown.count < SUMMARY_LINE_LIMIT; i++)
        strings_add_once(&shown, lines.items[i]);
    FOR_EACH (const char *, line, shown) {
        size_t count = 0;
        FOR_EACH (const char *, other, lines)
            count += text_equal(*line, *other);
        left -= count;
        report("summary: %zu nvcc call%s: %s", count, count == 1 ? "" : "s", *line);
    }
    if (left)
        report("summary: and %zu more; set NVCC_SHIM_LOG to a file to see them all", left);
}
