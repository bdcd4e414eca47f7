#include "message/summary.h"

#include "base/quote.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"

#define SUMMARY_VARIABLE "_NVCC_SHIM_SUMMARY"

enum { SUMMARY_BYTE_LIMIT = 64 << 20, SUMMARY_LINE_LIMIT = 8 };

Strings summary_begin(const char *path)
{
    if (fs_exists(environment_or(SUMMARY_VARIABLE, "")) || !file_replace(path, "", 0, 0600))
        return (Strings){0};
    return STRINGS(environment_edit(SUMMARY_VARIABLE, path));
}

void summary_add(const char *line)
{
    const char *path = environment_or(SUMMARY_VARIABLE, NULL);
    // Not created: `run` may be over, and nobody would remove the file.
    if (path)
        file_append(path, text_format("%s\n", quote_one_line(line)), false);
}

void summary_report(const char *path)
{
    File file;
    if (!file_read(path, SUMMARY_BYTE_LIMIT, &file))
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
