#include "report/journal.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "decision/notes.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "os/report.h"
#include "report/sentence.h"
#include "report/summary.h"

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

// Warnings get lines of their own, so that no long line hides one.
static void tell(Notes notes, const Toolkit *toolkit, bool shows_all)
{
    Notes line = {0}, warnings = {0};
    FOR_EACH (Note, note, notes) {
        NoteRole role = sentence_role(*note);
        if (role == ROLE_LOUD_WARNING || (shows_all && role == ROLE_WARNING))
            LIST_PUSH(&warnings, *note);
        else if (shows_all)
            LIST_PUSH(&line, *note);
    }
    if (line.count)
        report("%s", strings_join(sentences_of(line, toolkit), "; "));
    Strings sentences = sentences_of(warnings, toolkit);
    FOR_EACH (const char *, sentence, sentences)
        report("%s", *sentence);
}

// Repairs that did not make the command pass are named beside its errors, and in no summary.
static Notes without_failed_repairs(SummaryEntry entry)
{
    Notes kept = {0}, repairs = {0};
    FOR_EACH (Note, note, entry.notes)
        if (entry.has_failed && sentence_role(*note) == ROLE_REPAIR)
            LIST_PUSH(&repairs, *note);
        else if (!entry.has_failed || note->type != NOTE_TARGETS_AS_WRITTEN)
            LIST_PUSH(&kept, *note);
    Strings sentences = sentences_of(repairs, entry.toolkit);
    FOR_EACH (const char *, sentence, sentences)
        report("the errors above remain after this repair: %s", *sentence);
    return kept;
}

// A loud warning goes to stderr even so: a compiler cache repeats only that.
void journal_tell(SummaryEntry entry, const Settings *settings)
{
    bool is_passed_on = summary_add(entry);
    entry.notes = without_failed_repairs(entry);
    tell(entry.notes, entry.toolkit, !is_passed_on && !settings_is(settings, QUIET_IS_TRUE));
}

static CallKind kind_of(const Request *request)
{
    FOR_EACH (const char *, input, request->inputs)
        if (text_after(path_base(*input), "CMakeCUDACompiler"))
            return CALL_LESSER_STEP;
    if (request->mode == MODE_INFORMATION)
        return CALL_QUESTION;
    if (request->mode == MODE_PTX && request_option(request, OPTION_PTX) &&
        request_compiles_cuda(request) && !request_option(request, OPTION_DRY_RUN))
        return CALL_PTX;
    if (!request_compiles_cuda(request) || request_is_lto_compile(request) ||
        (request->mode != MODE_BUILD && request->mode != MODE_CUBIN))
        return CALL_LESSER_STEP;
    return request_option(request, OPTION_DRY_RUN) ? CALL_DRY_RUN : CALL_COMPILE;
}

void journal_record(const Decision *decision, const Settings *settings, const char *nvcc,
                    bool has_failed)
{
    bool is_silent = decision->verdict == VERDICT_NO_REPAIR && decision->is_silent;
    SummaryEntry entry = {decision->is_for_nvrtc ? CALL_NVRTC : kind_of(&decision->request),
                          &decision->toolkit,
                          is_silent ? (Notes){0} : notes_of(decision),
                          decision_output(decision),
                          has_failed,
                          decision->oldest_driver};
    // An error belongs beside nvcc's own. All else is said once, where `run` can do that.
    if (!decision_builds(decision) || (decision->request.bad_file.type && !decision->edits.count)) {
        summary_add(entry);
        tell(entry.notes, entry.toolkit, true);
    } else {
        journal_tell(entry, settings);
    }
    const char *log = settings_path(settings, SETTING_LOG);
    if (log && decision->verdict == VERDICT_REWRITTEN)
        append_to_log(log, decision, nvcc);
}
