#include "steps/build.h"

#include "decision/choose_steps.h"
#include "decision/decision.h"
#include "os/child.h"
#include "os/held_stream.h"
#include "steps/compare.h"
#include "steps/outputs.h"

static bool has_prefix_options(const Decision *decision)
{
    return !toolkit_has_quirk(&decision->toolkit, QUIRK_NO_STEP_PREFIXES);
}

// nvcc may run more than once, and must read the same source each time.
static void keep_stdin(Build *build)
{
    Job *surroundings = &build->runner.surroundings;
    File source;
    if (surroundings->stdin_from || !strings_contain(build->decision.request.inputs, "-") ||
        !build->decision.steps.passes.count)
        return;
    surroundings->stdin_from = held_stream_open_store();
    if (surroundings->stdin_from > 0 && file_read_stream(NULL, ANY_SIZE, &source))
        file_write(surroundings->stdin_from, source.bytes, source.length);
}

static bool grant_rerun(Build *build, Results results)
{
    const Result *rerun = results_find(results, RESULT_RERUN);
    ArchChoice *choice = &build->facts.changes.arch_choice;
    if (!rerun || choice_has_granted(*choice, (Rerun)rerun->number) || child_interruption())
        return false;
    *choice = choice_granting(*choice, (Rerun)rerun->number, build->decision.steps.passes);
    build->decision = decide(build->facts);
    return true;
}

// A failure outweighs all else. With no result at all it has failed for the reason `silence`.
static Steps with_assembled(Steps steps, Results results, Note silence)
{
    Images planned = steps.assembled;
    FOR_EACH (Image, image, planned) {
        Result outcome = {RESULT_NOT_ASSEMBLED, image->code.number, .note = silence};
        FOR_EACH (const Result, result, results) {
            if (result->type < RESULT_ASSEMBLED || result->number != outcome.number)
                continue;
            if (result->type == RESULT_NOT_ASSEMBLED || outcome.type != RESULT_ASSEMBLED)
                outcome = *result;
            if (result->type == RESULT_NOT_ASSEMBLED)
                break;
        }
        if (outcome.type == RESULT_ASSEMBLED)
            image->code = outcome.image.code;
        else
            steps = steps_without_target(steps, outcome.number, outcome.note);
    }
    return steps;
}

static Steps with_findings(Steps steps, Results results)
{
    ImageChanges *changes = &steps.changes;
    Archs added = {0};
    FOR_EACH (const Result, result, results) {
        if (result->type == RESULT_REFUSAL)
            steps.refusal = result->note;
        if (result->type == RESULT_NOTE)
            LIST_PUSH(&steps.notes, result->note);
        if (result->type == RESULT_ADDED_PTX)
            archs_insert(&added, result->image.code);
        if (result->type == RESULT_DROPPED_PASS)
            archs_insert(&changes->dropped, result->image.source);
        if (result->type == RESULT_RENAMED) {
            changes->raised = result->image.source;
            changes->old_name = result->image.code;
        }
        changes->lacks_lto |= result->type == RESULT_LACKS_LTO;
    }
    FOR_EACH (const Arch, arch, added)
        LIST_PUSH(&changes->added, image_ptx(*arch));
    return steps;
}

// Afterwards the decision has no passes.
static void compare_without_steps(Build *build, NoteType obstacle)
{
    Results results;
    do
        results = compare_source(&build->decision, &build->runner, obstacle);
    while (grant_rerun(build, results));
    Steps steps = with_findings(build->decision.steps, results);
    steps.passes = (Passes){0};
    steps.repairs_warps = false;
    build->decision = decision_as_built(&build->decision, steps);
}

static StepsRun survey(Build *build)
{
    StepsRun run;
    do
        run = steps_survey(&build->decision, &build->runner);
    while (grant_rerun(build, run.results));
    return run;
}

void build_prepare(Build *build)
{
    Steps *steps = &build->decision.steps;
    if (build->is_prepared || !decision_builds(&build->decision))
        return;
    build->is_prepared = true;
    keep_stdin(build);
    if (!has_prefix_options(&build->decision)) {
        compare_without_steps(build, NOTE_TOOLKIT_TOO_OLD);
        return;
    }
    bool has_cache =
        build->runner.located->launcher || request_option(&build->decision.request, OPTION_DRY_RUN);
    if (!has_cache || steps->assembled.count || !steps_are_needed(steps) ||
        build->decision.request.mode == MODE_PREPROCESS)
        return;
    StepsRun run = survey(build);
    if (results_find(run.results, RESULT_REACHED) &&
        !results_find(run.results, RESULT_NEEDS_STEPS) &&
        !results_find(run.results, RESULT_REFUSAL)) {
        steps->passes = (Passes){0};
        steps->repairs_warps = false;
    }
}

void build_foresee(Build *build)
{
    if (!decision_builds(&build->decision) || !build->decision.steps.passes.count ||
        strings_contain(build->decision.request.inputs, "-"))
        return;
    if (!has_prefix_options(&build->decision)) {
        compare_without_steps(build, NOTE_TOOLKIT_TOO_OLD);
        return;
    }
    Results results = survey(build).results;
    build->decision =
        decision_as_built(&build->decision, with_findings(build->decision.steps, results));
}

static Ending run_plainly(const Build *build)
{
    if (!decision_builds(&build->decision) && build->decision.verdict == VERDICT_REFUSED)
        return (Ending){.code = 1};
    Job job = steps_plain_job(&build->decision, build->runner.located);
    return child_run((Child){.job = process_in(build->runner.surroundings, job)});
}

// What the steps would have seen to must be ruled out in another way.
static Ending run_without_steps(Build *build, Note problem, bool has_run)
{
    ArchChoice before = build->facts.changes.arch_choice;
    compare_without_steps(build, problem.type);
    Steps *steps = &build->decision.steps;
    *steps = with_assembled(*steps, (Results){0}, problem);
    bool is_done = has_run && decision_builds(&build->decision) &&
                   before.granted == build->facts.changes.arch_choice.granted;
    return is_done ? (Ending){0} : run_plainly(build);
}

static Ending run_with_steps(Build *build)
{
    StepsRun run;
    do
        run = steps_run(&build->decision, &build->runner);
    while (run.ending.code && grant_rerun(build, run.results));
    if (run.problem.type)
        return run_without_steps(build, run.problem, false);
    const Request *request = &build->decision.request;
    Steps steps = build->decision.steps;
    bool succeeded = process_succeeded(run.ending);
    Note hidden = {.type = NOTE_STEPS_HIDDEN};
    if (succeeded && steps.passes.count && !results_find(run.results, RESULT_REACHED))
        return run_without_steps(build, hidden, true);
    bool had_work = request_compiles_cuda(request) || request_option(request, OPTION_DEVICE_LINK);
    steps = with_findings(with_assembled(steps, run.results, had_work ? hidden : (Note){0}),
                          run.results);
    steps.have_run = true;
    // If nothing came of it, there is nothing to claim or to warn of.
    build->decision =
        decision_as_built(&build->decision, succeeded ? steps : (Steps){.refusal = steps.refusal});
    return run.ending;
}

Ending build_run(Build *build)
{
    build_prepare(build);
    const Request request = build->decision.request;
    bool runs_program = request_option(&request, OPTION_RUN);
    if (!decision_builds(&build->decision) ||
        (!steps_are_needed(&build->decision.steps) && !runs_program))
        return run_plainly(build);
    Outputs outputs = outputs_before(&request);
    Ending ending = run_with_steps(build);
    // The status of a program that nvcc has started says nothing of the build.
    if (!process_succeeded(ending) && (!runs_program || has_prefix_options(&build->decision)))
        outputs_remove_changed(outputs);
    return ending;
}
