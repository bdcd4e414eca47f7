#include "report/summary.h"

#include "base/quote.h"
#include "base/version.h"
#include "machine/driver.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"
#include "report/sentence.h"
#include "report/unbuilt_cuda.h"
#include "toolkits/shaped_link.h"

#include <stdlib.h>
#include <string.h>

enum { SUMMARY_BYTE_LIMIT = 64 << 20, SUMMARY_LINE_LIMIT = 8 };

// A line of the file has tabs between its fields. The first is the kind, the toolkit's version, a
// space and the oldest driver, and
// "!" if the call failed. The second has the images. Each further one is a note: its role, and its
// type, version and sentence with a space between them.
typedef struct {
    CallKind kind;
    int toolkit_version;
    Images images; // none unless it is about device code for a GPU to load
    Strings reasons, outcomes, repairs, warnings;
    bool has_failed, has_loud_warning;
    Notes failures;
} Record;

typedef LIST(Record) Records;

Strings summary_begin(const char *path)
{
    if (fs_exists(environment_or(SUMMARY_VARIABLE, "")) || !file_replace(path, "", 0, 0600))
        return (Strings){0};
    return STRINGS(environment_edit(SUMMARY_VARIABLE, path));
}

bool summary_add(SummaryEntry entry)
{
    const char *path = environment_or(SUMMARY_VARIABLE, NULL);
    if (!path)
        return false;
    Strings fields =
        STRINGS(text_format("%c%d %d%s", entry.kind, entry.toolkit ? entry.toolkit->version : 0,
                            entry.oldest_driver, entry.has_failed ? "!" : ""),
                text_format(" %s", strings_join(images_names(entry.images), " ")));
    FOR_EACH (Note, note, entry.notes)
        strings_add_once(&fields,
                         text_format("%c%d %d %s", sentence_role(*note), note->type, note->version,
                                     quote_one_line(sentence_of(*note, entry.toolkit))));
    // Not created: `run` may be over, and nobody would remove the file.
    return file_append(path, text_format("%s\n", strings_join(fields, "\t")), false);
}

static bool is_refusal(NoteType type)
{
    return type == NOTE_NEEDS_NEWER_TOOLKIT || type == NOTE_NEEDS_OLDER_TOOLKIT ||
           type == NOTE_NEEDS_FUTURE_TOOLKIT || type == NOTE_NEEDS_OLD_SCHEDULING;
}

static void read_note(Record *record, const char *field)
{
    NoteRole role = (NoteRole)*field;
    char *rest;
    Note note = {.type = (NoteType)strtol(field + 1, &rest, 10)};
    note.version = (int)strtol(rest, &rest, 10);
    note.text = rest + (*rest == ' ');
    if (record->has_failed)
        LIST_PUSH(&record->failures, note);
    // What did not make the call pass is named beside its errors.
    if (record->has_failed && (role == ROLE_REPAIR || note.type == NOTE_TARGETS_AS_WRITTEN ||
                               note.type == NOTE_NOT_REPAIRED))
        return;
    record->has_loud_warning |= role == ROLE_LOUD_WARNING;
    LIST_PUSH(role == ROLE_REASON    ? &record->reasons
              : role == ROLE_OUTCOME ? &record->outcomes
              : role == ROLE_REPAIR  ? &record->repairs
                                     : &record->warnings,
              note.text);
}

static Record read_record(const char *line)
{
    Strings fields = text_split(text_format("%s\t ", line), "\t");
    char *rest;
    Record record = {(CallKind)*line,
                     .toolkit_version = (int)strtol(fields.items[0] + 1, &rest, 10),
                     .has_failed = text_ends_with(fields.items[0], "!")};
    Strings names = text_split(fields.count > 1 ? fields.items[1] : "", " ");
    FOR_EACH (const char *, name, names) {
        Image image = {.oldest_driver = (int)strtol(rest, NULL, 10)};
        if ((record.kind == CALL_COMPILE || record.kind == CALL_PTX ||
             record.kind == CALL_DRY_RUN) &&
            arch_parse_name(*name, &image.kind, &image.code))
            LIST_PUSH(&record.images, image);
    }
    for (size_t i = 2; i + 1 < fields.count; i++)
        read_note(&record, fields.items[i]);
    // A refusal was printed at once, and comes again as the cause of the failure.
    FOR_EACH (Note, note, record.failures)
        if (is_refusal(note->type))
            record.reasons = record.outcomes = record.warnings = (Strings){0};
    return record;
}

static const char *count_of(size_t count, const char *noun)
{
    return text_format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

// The calls that share a notice.
typedef struct {
    const char *noun, *first_reason, *notice;
    size_t count;
} Group;

// Returns whether there was any notice. A link or a dependency scan is rewritten for the reason
// that its compile was, and counts with that compile, so the compiles are grouped first.
static bool report_notices(Records records)
{
    LIST(Group) groups = {0};
    size_t left = 0;
    for (int is_lesser = 0; is_lesser <= 1; is_lesser++)
        FOR_EACH (Record, record, records) {
            Strings sentences = strings_concat(record->reasons, record->outcomes);
            if (!sentences.count || (record->kind == CALL_LESSER_STEP) != is_lesser)
                continue;
            Group own = {record->kind == CALL_NVRTC ? "NVRTC target" : "nvcc call",
                         sentences.items[0], strings_join(sentences, "; "), 1};
            Group *same = NULL;
            FOR_EACH (Group, group, groups)
                if (!same && (text_equal(group->notice, own.notice) ||
                              (is_lesser && record->outcomes.count &&
                               text_equal(group->first_reason, own.first_reason))))
                    same = group;
            if (same)
                same->count++;
            else if (groups.count < SUMMARY_LINE_LIMIT)
                LIST_PUSH(&groups, own);
            else
                left++;
        }
    FOR_EACH (Group, group, groups)
        report("summary: %s: %s", count_of(group->count, group->noun), group->notice);
    if (left)
        report("summary: and %zu more; set NVCC_SHIM_LOG to a file to see them all", left);
    return groups.count;
}

// Each once, on a line of its own, however many there are.
static void report_repairs_and_warnings(Records records)
{
    Strings repairs = {0}, warnings = {0};
    FOR_EACH (Record, record, records) {
        FOR_EACH (const char *, repair, record->repairs)
            strings_add_once(&repairs, *repair);
        FOR_EACH (const char *, warning, record->warnings)
            strings_add_once(&warnings, *warning);
    }
    Strings lines = strings_concat(repairs, warnings);
    FOR_EACH (const char *, line, lines)
        report("summary: %s", *line);
}

static size_t count_kind(Records records, CallKind kind)
{
    size_t count = 0;
    FOR_EACH (Record, record, records)
        count += record->kind == kind;
    return count;
}

typedef struct {
    size_t compiles, by_jit, unserved;
    size_t for_other_gpus;    // unserved, with only `a` or `f` targets
    size_t for_later_drivers; // unserved, but with code for the GPU
    size_t beyond_the_rules;  // unserved, for a GPU or a driver too old for the toolkit
} Tally;

static Tally tally_for(Records records, const Gpus *gpus, int gpu)
{
    Tally tally = {0};
    FOR_EACH (Record, record, records) {
        if (!record->images.count || record->has_failed)
            continue;
        Runs runs = driver_runs_images(gpus->driver_version, record->images, gpu);
        bool has_code = runs || images_run_on(record->images, gpu);
        bool is_served = runs && gpus_driver_loads(gpus, record->toolkit_version, runs);
        Toolkit toolkit = toolkit_from_release(catalog_nearest(record->toolkit_version));
        bool has_plain = false;
        FOR_EACH (Image, image, record->images)
            has_plain |= image_is_plain(*image);
        tally.compiles++;
        tally.by_jit += is_served && runs == RUNS_BY_JIT;
        tally.unserved += !is_served;
        tally.for_other_gpus += !has_code && !has_plain;
        tally.for_later_drivers += has_code && !is_served;
        tally.beyond_the_rules +=
            !is_served &&
            (gpu < toolkit_numbers(&toolkit).items[0] ||
             !gpus_driver_loads(gpus, record->toolkit_version,
                                record->kind == CALL_PTX ? RUNS_BY_JIT : RUNS_NATIVELY));
    }
    return tally;
}

static void report_gpu(Tally tally, int gpu, int driver, const Settings *settings, bool may_claim)
{
    const char *name = arch_capability(gpu);
    if (!tally.unserved) {
        if (may_claim && tally.compiles)
            report("summary: what was compiled runs on the %s GPU%s", name,
                   tally.by_jit ? ", after the driver has compiled it at first launch" : "");
        return;
    }
    const char *advice = "rebuild from clean under 'nvcc-shim run --fit'";
    if (tally.for_other_gpus == tally.unserved)
        advice = "they have only a or f targets, so they are meant for other GPUs";
    else if (tally.beyond_the_rules || !settings_is(settings, TARGETS_IS_KEEP))
        advice = "'nvcc-shim doctor' names a toolkit that serves it";
    const char *with_driver =
        tally.for_later_drivers ? text_format(" with its driver for CUDA %s", version_text(driver))
                                : "";
    report("summary: warning: %zu of %s had no code that the %s GPU can run%s; %s", tally.unserved,
           count_of(tally.compiles, "compile"), name, with_driver, advice);
}

Summary summary_report(const char *path, const Settings *settings, bool succeeded)
{
    File file;
    if (!file_read(path, SUMMARY_BYTE_LIMIT, &file))
        return (Summary){0};
    Strings lines = text_split(file.bytes, "\n");
    Records records = {0};
    Notes failures = {0};
    bool has_loud_warning = false;
    FOR_EACH (const char *, line, lines) {
        Record record = read_record(*line);
        LIST_PUSH(&records, record);
        has_loud_warning |= record.has_loud_warning;
        FOR_EACH (Note, note, record.failures)
            LIST_PUSH(&failures, *note);
    }
    bool has_notices = report_notices(records);
    report_repairs_and_warnings(records);
    size_t compiles = count_kind(records, CALL_COMPILE) + count_kind(records, CALL_PTX);
    size_t calls =
        compiles + count_kind(records, CALL_DRY_RUN) + count_kind(records, CALL_LESSER_STEP);
    Gpus gpus = calls ? driver_gpus(settings) : (Gpus){0};
    Numbers numbers = gpus_numbers(&gpus);
    FOR_EACH (int, gpu, numbers)
        report_gpu(tally_for(records, &gpus, *gpu), *gpu, gpus.driver_version, settings,
                   has_notices && succeeded && compiles && !has_loud_warning);
    return (Summary){calls + count_kind(records, CALL_QUESTION), failures,
                     .has_built = calls || count_kind(records, CALL_NVRTC)};
}

void summary_report_unbuilt_cuda(int64_t start, const Settings *settings)
{
    const char *source = unbuilt_cuda_source(start);
    if (source)
        report("summary: warning: the build never called nvcc, so %s was not compiled. If you "
               "expected CUDA code, the project may have built for the CPU alone%s",
               source,
               driver_gpus(settings).devices.count
                   ? ""
                   : "; no GPU is visible, so name one, as in --gpu 8.6");
}
