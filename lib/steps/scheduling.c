#include "steps/scheduling.h"

#include "os/fs.h"
#include "ptx/ptx.h"
#include "steps/tool.h"

#include <errno.h>
#include <string.h>

// The second has a few more instructions, such as dp4a.
static const int old_targets[] = {60, 61};

static const char *original_of(const Assignment *assignment, const char *ptx)
{
    return text_format("%s/%s.ptx", assignment->scratch, text_hash_name(ptx));
}

// Returns how the step ends: only a build that needs the old scheduling fails for want of it.
static Ending give_up(const Assignment *assignment, Note why)
{
    assignment_record(assignment, (Result){RESULT_FAILED, RESULT_FOR_SCHEDULING, why});
    return (Ending){.code = assignment->needs_old_scheduling};
}

// Without the file and the line, which are gone by the time that anyone reads it.
static Note objection_of(Attempt attempt)
{
    Note note = tool_complaint(attempt);
    const char *rest =
        note.text ? text_after_marker(note.text, strlen(note.text), "error : ") : NULL;
    note.text = rest ? rest : note.text;
    return note;
}

// With a virtual arch, ptxas only checks.
static Attempt check(const char *path, File ptx, int arch)
{
    if (!file_overwrite(path, ptx))
        return (Attempt){.ending.code = 1, .output = text_format("%s", strerror(errno))};
    return tool_finish(tool_begin(STRINGS("ptxas", text_format("-arch=compute_%d", arch), path)));
}

// Why it cannot be done, or NOTE_NONE.
static Note lower(const char *original, File *ptx)
{
    const char *path = text_format("%s.lowered.ptx", original);
    Attempt attempt = {0};
    for (size_t i = 0; i < COUNT_OF(old_targets); i++) {
        File lowered = ptx_with_target(*ptx, old_targets[i]);
        attempt = check(path, lowered, ptx_target(*ptx));
        if (process_succeeded(attempt.ending)) {
            *ptx = lowered;
            return (Note){0};
        }
    }
    return objection_of(attempt);
}

// `is_planned` if the request itself calls for the old scheduling.
static Ending settle(const Assignment *assignment, const char *original, File *ptx, bool is_planned)
{
    bool is_needed = assignment->accepts_old_instructions && ptx_has_old_instructions(*ptx);
    bool is_tried = (is_planned || is_needed) && ptx_target(*ptx) >= ARCH_INDEPENDENT_THREADS;
    Note objection = is_tried ? lower(original, ptx) : (Note){0};
    ResultType outcome = objection.type ? RESULT_FAILED : RESULT_DONE;
    if (!is_tried || objection.type)
        fs_remove(original);
    if (is_tried && is_planned)
        assignment_record(assignment, (Result){outcome, RESULT_FOR_SCHEDULING, objection});
    if (is_tried && is_needed)
        assignment_record(assignment, (Result){outcome, RESULT_FOR_OLD_INSTRUCTIONS, objection});
    return (Ending){.code = objection.type && (is_needed || assignment->needs_old_scheduling)};
}

// In relocatable code ptxas lets lanes leave a loop on their own, whatever the .target is. Old
// shuffles after such a loop then read lanes that have not arrived.
static bool refuses_relocatable(const Assignment *assignment, Strings argv, File ptx)
{
    if (!strings_contain(argv, "--device-c") || ptx_target(ptx) < ARCH_INDEPENDENT_THREADS ||
        !ptx_has_old_instructions(ptx))
        return false;
    Note why = {.type = NOTE_OLD_INSTRUCTIONS_RELOCATABLE};
    assignment_record(assignment, (Result){RESULT_FAILED, RESULT_FOR_OLD_INSTRUCTIONS, why});
    return true;
}

Ending scheduling_cicc(const Assignment *assignment, Strings argv)
{
    const char *output = tool_next(argv, "-o");
    bool is_planned =
        text_equal(tool_next(argv, "-arch"), text_format("compute_%d", assignment->old_scheduling));
    if (!*output || (!is_planned && !assignment->accepts_old_instructions))
        return tool_run(argv);
    // By way of a file of ours, since the output may be a pipe.
    const char *original = original_of(assignment, output);
    Ending ending = tool_run(tool_replace(argv, output, original));
    File ptx;
    if (!process_succeeded(ending) || !file_read(original, ANY_SIZE, &ptx))
        return ending;
    if (refuses_relocatable(assignment, argv, ptx))
        return (Ending){.code = 1};
    ending = settle(assignment, original, &ptx, is_planned);
    return process_succeeded(ending) ? tool_write_output(output, ptx) : ending;
}

// ptxas warns of these results by the SASS target, whatever scheduling it has kept.
static Attempt without_untrue_warnings(Attempt attempt)
{
    Buffer kept = {0};
    Strings lines = text_split(attempt.output, "\n");
    FOR_EACH (const char *, line, lines)
        if (!strstr(*line, "without '.sync' may produce unpredictable results"))
            buffer_add(&kept, text_format("%s\n", *line));
    attempt.output = buffer_text(&kept);
    return attempt;
}

Ending scheduling_ptxas(const Assignment *assignment, Strings argv)
{
    const char *input = NULL;
    FOR_EACH (const char *, argument, argv)
        if (text_ends_with(*argument, ".ptx") && fs_exists(original_of(assignment, *argument)))
            input = *argument;
    if (!input)
        return tool_run(argv);
    Attempt attempt = tool_finish(tool_begin(argv));
    File original;
    if (!attempt.ending.code || !file_read(original_of(assignment, input), ANY_SIZE, &original))
        return tool_show(without_untrue_warnings(attempt));
    // Under --threads, another ptxas may be reading it.
    file_replace(input, original.bytes, original.length, 0644);
    Ending ending = tool_run(argv);
    return process_succeeded(ending) ? give_up(assignment, objection_of(attempt)) : ending;
}
