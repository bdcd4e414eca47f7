#include "message/summary.h"

#include "base/path.h"
#include "base/quote.h"
#include "decision/notes.h"
#include "machine/driver.h"
#include "message/sentence.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"

#include <stdlib.h>
#include <string.h>

#define SUMMARY_VARIABLE "_NVCC_SHIM_SUMMARY"

enum { SUMMARY_BYTE_LIMIT = 64 << 20, SUMMARY_LINE_LIMIT = 8 };

// A line of the file has these, with tabs between.
typedef struct {
    int toolkit_version;
    Images images;   // none unless it compiled device code for a GPU to load
    Strings repairs; // with semicolons between
    const char *notice;
} Record;

typedef LIST(Record) Records;

Strings summary_begin(const char *path)
{
    if (fs_exists(environment_or(SUMMARY_VARIABLE, "")) || !file_replace(path, "", 0, 0600))
        return (Strings){0};
    return STRINGS(environment_edit(SUMMARY_VARIABLE, path));
}

// A dry run counts, since that is all that sccache asks of nvcc. CMake's trials do not.
static bool compiles_for_a_gpu(const Request *request)
{
    FOR_EACH (const char *, input, request->inputs)
        if (text_after(path_base(*input), "CMakeCUDACompiler"))
            return false;
    return request_compiles_cuda(request) && !request_is_lto_compile(request) &&
           (request->mode == MODE_BUILD || request->mode == MODE_CUBIN);
}

bool summary_add(const Decision *decision, const char *notice)
{
    const char *path = environment_or(SUMMARY_VARIABLE, NULL);
    if (!path)
        return false;
    bool has_images = decision && compiles_for_a_gpu(&decision->request);
    const char *images =
        has_images ? strings_join(images_names(decision_output(decision)), " ") : "";
    Strings repairs = {0};
    if (decision && decision_builds(decision) && *notice) {
        repairs = sentences_of(notes_of_repairs(decision), &decision->toolkit);
        notice = strings_join(sentences_of(notes_of_targets(decision), &decision->toolkit), "; ");
    }
    // Not created: `run` may be over, and nobody would remove the file.
    return file_append(path,
                       text_format("%d\t%s\t%s\t%s\n", decision ? decision->toolkit.version : 0,
                                   images, quote_one_line(strings_join(repairs, ";")),
                                   quote_one_line(notice)),
                       false);
}

static const char *take_field(const char **line)
{
    const char *field = text_copy(*line, strcspn(*line, "\t"));
    *line += strlen(field);
    *line += **line == '\t';
    return field;
}

static Record read_record(const char *line)
{
    Record record = {.toolkit_version = (int)strtol(take_field(&line), NULL, 10)};
    Strings names = text_split(take_field(&line), " ");
    FOR_EACH (const char *, name, names) {
        Image image = {0};
        if (arch_parse_name(*name, &image.kind, &image.code))
            LIST_PUSH(&record.images, image);
    }
    record.repairs = text_split(take_field(&line), ";");
    record.notice = line;
    return record;
}

// A link or a dependency scan is rewritten for the reason that its compile was, and counts with it.
static void merge_lesser_steps(Records records)
{
    Strings of_compiles = {0};
    FOR_EACH (Record, record, records)
        if (record->images.count && of_compiles.count < SUMMARY_LINE_LIMIT)
            strings_add_once(&of_compiles, record->notice);
    FOR_EACH (Record, record, records) {
        const char *reason =
            text_format("%.*s;", (int)strcspn(record->notice, ";"), record->notice);
        bool is_lesser =
            !record->images.count && !strstr(record->notice, "warning: ") &&
            (strstr(record->notice, "; building ") || strstr(record->notice, "; preprocessing "));
        for (size_t i = of_compiles.count; is_lesser && i--;)
            if (text_after(of_compiles.items[i], reason))
                record->notice = of_compiles.items[i];
    }
}

static void report_repairs(Records records)
{
    Strings all = {0};
    FOR_EACH (Record, record, records)
        FOR_EACH (const char *, repair, record->repairs)
            strings_add_once(&all, *repair);
    if (all.count)
        report("summary: %s", strings_join(all, "; "));
}

static const char *count_of(size_t count, const char *noun)
{
    return text_format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

// Returns whether there was any.
static bool report_notices(Records records)
{
    Strings shown = {0};
    size_t left = 0;
    FOR_EACH (Record, record, records) {
        left += *record->notice != '\0';
        if (*record->notice && shown.count < SUMMARY_LINE_LIMIT)
            strings_add_once(&shown, record->notice);
    }
    FOR_EACH (const char *, notice, shown) {
        size_t count = 0;
        FOR_EACH (Record, record, records)
            count += text_equal(*notice, record->notice);
        left -= count;
        report("summary: %s: %s", count_of(count, "nvcc call"), *notice);
    }
    if (left)
        report("summary: and %zu more; set NVCC_SHIM_LOG to a file to see them all", left);
    return shown.count;
}

typedef struct {
    size_t compiles, by_jit, unserved;
    size_t for_other_gpus;   // unserved, with only `a` or `f` targets
    size_t beyond_the_rules; // unserved, for a GPU or a driver too old for the toolkit
} Tally;

static Tally tally_for(Records records, const Gpus *gpus, int gpu)
{
    Tally tally = {0};
    FOR_EACH (Record, record, records) {
        if (!record->images.count)
            continue;
        Runs runs = images_run_on(record->images, gpu);
        bool is_served = runs && gpus_driver_loads(gpus, record->toolkit_version, runs);
        Toolkit toolkit = toolkit_from_release(catalog_nearest(record->toolkit_version));
        bool has_plain = false;
        FOR_EACH (Image, image, record->images)
            has_plain |= image_is_plain(*image);
        tally.compiles++;
        tally.by_jit += is_served && runs == RUNS_BY_JIT;
        tally.unserved += !is_served;
        tally.for_other_gpus += !runs && !has_plain;
        tally.beyond_the_rules +=
            !is_served && (gpu < toolkit_numbers(&toolkit).items[0] ||
                           !gpus_driver_loads(gpus, record->toolkit_version, RUNS_NATIVELY));
    }
    return tally;
}

static void report_gpu(Tally tally, int gpu, const Settings *settings, bool has_notices)
{
    const char *name = arch_capability(gpu);
    if (!tally.unserved) {
        if (has_notices && tally.compiles)
            report("summary: what was compiled runs on the %s GPU%s", name,
                   tally.by_jit ? ", after the driver has compiled it at first launch" : "");
        return;
    }
    const char *advice = "rebuild from clean under 'nvcc-shim run --fit'";
    if (tally.for_other_gpus == tally.unserved)
        advice = "they have only a or f targets, so they are meant for other GPUs";
    else if (tally.beyond_the_rules || !settings_is(settings, SETTING_TARGETS, "keep"))
        advice = "'nvcc-shim doctor' names a toolkit that serves it";
    report("summary: warning: %zu of %s had no code that the %s GPU can run; %s", tally.unserved,
           count_of(tally.compiles, "compile"), name, advice);
}

Summary summary_report(const char *path, const Settings *settings, bool succeeded)
{
    File file;
    if (!file_read(path, SUMMARY_BYTE_LIMIT, &file))
        return (Summary){0};
    Strings lines = text_split(file.bytes, "\n");
    Records records = {0};
    FOR_EACH (const char *, line, lines)
        LIST_PUSH(&records, read_record(*line));
    merge_lesser_steps(records);
    bool has_notices = report_notices(records);
    report_repairs(records);
    Gpus gpus = records.count ? driver_gpus(settings) : (Gpus){0};
    Numbers numbers = gpus_numbers(&gpus);
    FOR_EACH (int, gpu, numbers)
        report_gpu(tally_for(records, &gpus, *gpu), *gpu, settings, has_notices && succeeded);
    return (Summary){records.count, .is_ours = true};
}
