#include "steps/cicc_step.h"

#include "ptx/kernels.h"
#include "ptx/warps.h"
#include "steps/compiled.h"
#include "steps/front_end.h"
#include "steps/newer_ptx.h"
#include "steps/refusal.h"
#include "steps/results.h"
#include "steps/scheduling.h"
#include "steps/survey.h"

// CUDA 13's own tools refuse a fatbin that names an older target.
enum { OLDEST_NAME = 50 };

typedef struct {
    const Assignment *assignment;
    FrontEnd front_end;
    Survey survey;
    Pass pass;
    Compiled compiled;
} Step;

static const Ending success = {0};

static void tell(const Step *it, Note note)
{
    results_add(it->assignment, (Result){RESULT_NOTE, .note = note});
}

static const char *source_name(const Step *it)
{
    return it->front_end.has_command ? preprocess_source(&it->front_end.command)
                                     : tool_next(it->front_end.argv, "--orig_src_file_name");
}

static Ending refuse(const Step *it, Arch target, NoteType reason)
{
    const char *place = it->front_end.has_command
                            ? front_end_difference(&it->front_end, it->pass.arch, target)
                            : NULL;
    return results_refuse(it->assignment, refusal_for(&it->assignment->toolkit, target,
                                                      place ? place : source_name(it), reason));
}

// The host may launch a kernel that an #if has emptied, since it goes by the real GPU. So the other
// reading is taken if it empties none in turn. Otherwise an emptied kernel traps.
static Ending guard_empty_kernels(const Step *it, Arch view, const char **ptx)
{
    const Assignment *assignment = it->assignment;
    if (!it->pass.others.count || !kernels_empty(*ptx).count)
        return success;
    FOR_EACH (const Arch, other, it->pass.others) {
        if (!front_end_difference(&it->front_end, view, *other))
            continue;
        FrontEndRun second = front_end_run_other(&it->front_end, *other, false);
        bool is_named = arch_is_below(*other, it->pass.arch);
        // The named arch may have been the one that fills the kernel.
        if (!second.ptx && is_named && choice_has_granted(assignment->choice, RERUN_NAMED_ARCH))
            return refuse(it, *other, NOTE_DOES_NOT_COMPILE);
        Strings emptied = second.ptx ? kernels_emptied(*ptx, second.ptx) : (Strings){0};
        if (!emptied.count)
            continue;
        bool may_switch = is_named ? !choice_has_granted(assignment->choice, RERUN_NAMED_ARCH)
                                   : survey_may_use_own_arch(assignment, &it->survey, &it->pass);
        if (may_switch && !kernels_emptied(second.ptx, *ptx).count)
            return results_rerun(assignment, is_named ? RERUN_NAMED_ARCH : RERUN_OWN_ARCH);
        *ptx = kernels_trapping(*ptx, emptied);
        tell(it, (Note){NOTE_EMPTY_KERNELS_TRAP, .image = image_ptx(view)});
    }
    return success;
}

static void tell_of_warps(const Step *it, Scheduled scheduled)
{
    if (scheduled.is_in_step && scheduled.target.number < ARCH_INDEPENDENT_THREADS)
        tell(it, (Note){.type = NOTE_WITH_OLD_SCHEDULING});
    else if (scheduled.had_old_instructions && !scheduled.is_in_step)
        tell(it, (Note){.type = NOTE_OLD_INSTRUCTIONS_REPLACED});
    else if (scheduled.has_rejoins)
        tell(it,
             (Note){.type = scheduled.is_in_step ? NOTE_WITH_REJOINS : NOTE_EXCHANGES_REJOINED});
}

static Ending schedule(Step *it, const char **ptx)
{
    const Assignment *assignment = it->assignment;
    Arch view = it->pass.view;
    Scheduled scheduled = scheduling_apply(
        assignment, (Unscheduled){*ptx, view, it->pass.keeps_step, it->survey.reads_ptx_version});
    // Where the arch makes no difference, its own gives the file the new .target that it needs.
    bool may_use_own = survey_may_use_own_arch(assignment, &it->survey, &it->pass);
    if (may_use_own &&
        (!scheduled.ptx || (scheduled.has_waiting_lanes &&
                            !front_end_difference(&it->front_end, view, it->pass.arch))))
        return results_rerun(assignment, RERUN_OWN_ARCH);
    if (!scheduled.ptx)
        return refuse(it, view, NOTE_TARGET_MUST_BE_NEW);
    bool is_lowered = !arch_equal(scheduled.target, it->pass.arch);
    it->compiled.has_old_target = is_lowered;
    it->compiled.lacks_lto = *it->front_end.lto_output && (is_lowered || scheduled.has_rejoins ||
                                                           scheduled.had_old_instructions);
    if (is_lowered && scheduled.target.number >= OLDEST_NAME && it->survey.names_old_arch)
        it->compiled.old_name = scheduled.target;
    tell_of_warps(it, scheduled);
    *ptx = scheduled.ptx;
    return success;
}

// LTO IR cannot be edited, so its PTX is worth a compile only if it may have to take its place.
static bool may_need_ptx(const Step *it, const char *source)
{
    if (it->pass.keeps_step || pass_is_raised(&it->pass) || it->pass.others.count)
        return true;
    ProjectText text = project_text_of(source);
    return it->assignment->repairs_warps && project_text_may_count_on_lock_step(&text);
}

// Bare IR has no other form that could take its place.
static Ending check_bare_ir(const Step *it, FrontEndRun run)
{
    if (!*it->front_end.lto_output || !it->pass.keeps_step)
        return success;
    run = front_end_run_other(&it->front_end, it->pass.view, false);
    Rejoined rejoined = warps_rejoin(run.ptx ? run.ptx : "", REJOIN_EXCHANGES);
    return rejoined.has_rejoins || rejoined.had_old_instructions
               ? refuse(it, arch_plain(ARCH_LAST_IN_STEP), NOTE_IR_LOSES_STEP)
               : success;
}

static Ending build_pass(Step *it)
{
    const FrontEnd *front_end = &it->front_end;
    FrontEndRun run = front_end_run_main(front_end, it->pass.view);
    Rerun rerun = it->compiled.rerun_after_failure;
    // The same text would fail for a newer target too.
    if (rerun == RERUN_ONLY_NEWER && !it->pass.newer.count)
        rerun = RERUN_NONE;
    if (run.attempt.ending.code && rerun)
        return results_rerun(it->assignment, rerun);
    if (!process_succeeded(tool_show(run.attempt)))
        return run.attempt.ending;
    if (it->assignment->task == TASK_BUILD_IR)
        return check_bare_ir(it, run);
    const char *ptx = run.ptx;
    if (!ptx && may_need_ptx(it, run.source))
        ptx = front_end_run_other(front_end, it->pass.view, false).ptx;
    Ending ending = ptx ? guard_empty_kernels(it, it->pass.view, &ptx) : success;
    if (ptx && process_succeeded(ending))
        ending = schedule(it, &ptx);
    if (!ptx || !process_succeeded(ending))
        return ending;
    if (!*front_end->ptx_output)
        it->compiled.ptx = tool_save(it->assignment->scratch, "device.ptx", ptx);
    return *front_end->ptx_output ? tool_write_output(front_end->ptx_output, ptx) : success;
}

// A mistake that the toolkit's own target has too is no matter of the target.
static Ending fail_as_asked(const Step *it, Arch newer, FrontEndRun run)
{
    if (!run.attempt.ending.signal &&
        (it->pass.is_needed ||
         !text_equal(front_end_run_other(&it->front_end, it->pass.view, false).attempt.output,
                     run.attempt.output)))
        refuse(it, newer, NOTE_DOES_NOT_COMPILE);
    return tool_show(run.attempt);
}

// The highest comes last, so that host code gets its stubs, as it does from nvcc.
static Ending add_newer(Step *it, Arch newer)
{
    const Assignment *assignment = it->assignment;
    FrontEndRun run = front_end_run_other(&it->front_end, newer, true);
    if (!run.ptx)
        return fail_as_asked(it, newer, run);
    if (!it->pass.is_needed && !it->compiled.added.count)
        tool_show(run.attempt);
    Ending ending = guard_empty_kernels(it, newer, &run.ptx);
    if (!process_succeeded(ending))
        return ending;
    Scheduled scheduled = scheduling_apply(
        assignment, (Unscheduled){run.ptx, newer, .keeps_step = it->pass.keeps_step});
    tell_of_warps(it, scheduled);
    NewerPtx made = newer_ptx_make(assignment, scheduled.ptx, newer);
    if (!made.ptx) {
        file_write_text(STDERR, made.messages);
        return made.reason ? refuse(it, newer, made.reason) : (Ending){.code = 1};
    }
    LIST_PUSH(
        &it->compiled.added,
        (ImageFile){image_ptx(newer), tool_save(assignment->scratch, "device.ptx", made.ptx)});
    if (it->pass.is_needed || !*it->front_end.ptx_output ||
        !arch_equal(newer, survey_main_view(&it->pass)))
        return success;
    return tool_write_output(it->front_end.ptx_output,
                             assignment->container == CONTAINER_PTX ? made.ptx : scheduled.ptx);
}

// With no pass of its own to build, only the output's one image is worth compiling.
static Archs newer_to_build(const Step *it)
{
    Archs newer = it->pass.newer;
    if (it->assignment->container == CONTAINER_FATBIN || !newer.count)
        return newer;
    return (Archs){newer.items + newer.count - 1, 1, 1};
}

// nvcc's host file ends with the kernels' stubs, and then the lists of what host code uses. nvlink
// finds the lists by their sections, which this macro takes away.
static Ending omit_host_info(const Step *it)
{
    const char *stubs = tool_next(it->front_end.argv, "--stub_file_name");
    return tool_write_output(stubs,
                             text_format("%s\n#define section(name) unused\n", tool_read(stubs)));
}

static Ending hand_on(const Step *it)
{
    const Assignment *assignment = it->assignment;
    if (it->compiled.lacks_lto)
        results_add(assignment, (Result){.type = RESULT_LACKS_LTO});
    return (Ending){.code = !compiled_save(assignment, it->front_end.ptx_output, it->compiled) ||
                            !compiled_save(assignment, it->front_end.lto_output, it->compiled)};
}

Ending cicc_step_run(const Assignment *assignment, Strings argv)
{
    Step it = {.assignment = assignment};
    FrontEnd *front_end = &it.front_end;
    if (!front_end_read(assignment, argv, front_end))
        return tool_run(argv);
    Ending ending =
        front_end->has_command ? survey_of(assignment, &front_end->command, &it.survey) : success;
    const Pass *pass = passes_find(it.survey.passes, front_end->pass);
    it.pass = pass ? *pass : (Pass){front_end->pass, front_end->pass, .is_needed = true};
    front_end->list = it.survey.list;
    front_end->supplies_shuffles = assignment->repairs_warps || it.pass.keeps_step;
    it.compiled =
        (Compiled){it.pass.arch, front_end->ptx_output, .is_dropped = !it.pass.is_needed,
                   .rerun_after_failure =
                       pass ? survey_after_failure(assignment, &it.survey, pass) : RERUN_NONE};
    if (it.pass.is_needed && process_succeeded(ending))
        ending = build_pass(&it);
    Archs newer = newer_to_build(&it);
    for (size_t i = 0; i < newer.count && process_succeeded(ending); i++)
        ending = add_newer(&it, newer.items[i]);
    if (assignment->omits_host_info && process_succeeded(ending))
        ending = omit_host_info(&it);
    return process_succeeded(ending) ? hand_on(&it) : ending;
}
