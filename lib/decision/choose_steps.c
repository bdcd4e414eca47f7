#include "decision/choose_steps.h"

static Steps with_warning(Steps steps, Note warning)
{
    Notes warnings = {0};
    notes_extend(&warnings, steps.warnings);
    LIST_PUSH(&warnings, warning);
    steps.warnings = warnings;
    return steps;
}

static Note not_assembled(int target, Note why)
{
    return note_with((Note){NOTE_NOT_ASSEMBLED, .number = target}, why);
}

Steps steps_without_target(Steps steps, int target, Note why)
{
    Images kept = {0};
    FOR_EACH (Image, image, steps.assembled)
        if (image->code.number != target)
            LIST_PUSH(&kept, *image);
    bool is_news = why.type && kept.count < steps.assembled.count;
    steps.assembled = kept;
    return is_news ? with_warning(steps, not_assembled(target, why)) : steps;
}

Steps steps_without_scheduling(Steps steps, Note why)
{
    if (steps.old_scheduling)
        steps.scheduling_lost = why;
    steps.old_scheduling = 0;
    return steps;
}

bool steps_are_needed(const Steps *steps)
{
    return steps->assembled.count || steps->old_scheduling || steps->accepts_old_instructions;
}

// Why no stand-in can work on this command.
static Note obstacle(const Decision *decision)
{
    bool uses_lto = request_uses_lto(&decision->request);
    FOR_EACH (Image, image, decision->plan.images)
        uses_lto |= image->kind == KIND_LTO;
    if (uses_lto)
        return (Note){.type = NOTE_IS_LTO};
    return (Note){.type = request_option(&decision->request, OPTION_DRY_RUN) ? NOTE_IS_DRY_RUN
                                                                             : NOTE_NONE};
}

static Numbers lowered_targets(const Decision *decision, const Settings *settings)
{
    Numbers targets = {0};
    OutputMode mode = decision->request.mode;
    if (settings_is(settings, ASSEMBLER_IS_NONE) || (mode != MODE_BUILD && mode != MODE_CUBIN))
        return targets;
    Lowerings lowerings = plan_lowerings(&decision->plan);
    FOR_EACH (Lowering, lowering, lowerings)
        numbers_insert(&targets, lowering->asked);
    return targets;
}

Numbers steps_targets_to_assemble(const Decision *decision, const Settings *settings)
{
    return obstacle(decision).type ? (Numbers){0} : lowered_targets(decision, settings);
}

// The rule "Assemble".
static Steps with_assembled(Steps steps, const Decision *decision, const Facts *facts)
{
    if (!lowered_targets(decision, facts->settings).count)
        return steps;
    Lowerings lowerings = plan_lowerings(&decision->plan);
    Assembler assembler =
        obstacle(decision).type ? (Assembler){.problem = obstacle(decision)} : facts->assembler;
    Note lacks = {NOTE_ASSEMBLER_LACKS, .version = assembler.toolkit.version};
    steps.assembler = assembler;
    FOR_EACH (Lowering, lowering, lowerings) {
        if (assembler_knows(&assembler, lowering->asked))
            images_add(&steps.assembled, (Image){KIND_SASS, arch_plain(lowering->asked),
                                                 .source = arch_plain(lowering->built)});
        else
            steps = with_warning(
                steps, not_assembled(lowering->asked, assembler.ptxas ? lacks : assembler.problem));
    }
    return steps;
}

// A link makes no PTX, and OptiX and Tile programs have no warps to keep in step.
static bool schedules_warps(const Request *request)
{
    return request_compiles_cuda(request) && request->mode != MODE_PREPROCESS &&
           request->mode != MODE_INFORMATION && !request_option(request, OPTION_OPTIX_IR) &&
           !request_is_tile_only(request);
}

bool steps_can_keep_scheduling(const Decision *decision)
{
    return schedules_warps(&decision->request) && !obstacle(decision).type &&
           !toolkit_has_quirk(&decision->toolkit, QUIRK_NO_STEP_PREFIXES);
}

Steps steps_choose(const Decision *decision, const Facts *facts)
{
    Steps steps = {.needs_old_scheduling = settings_is(facts->settings, MODE_IS_STRICT)};
    if (schedules_warps(&decision->request))
        steps.old_scheduling = decision->plan.old_scheduling;
    if (!steps.old_scheduling && facts->changes.counts_on_lock_step) {
        // A command with no target has one virtual arch.
        steps.old_scheduling = decision->plan.images.items[0].source.number;
        steps.is_for_lock_step = true;
    }
    if (steps.old_scheduling && obstacle(decision).type)
        steps = steps_without_scheduling(steps, obstacle(decision));
    steps.accepts_old_instructions =
        facts->changes.has_old_instructions ||
        (steps.old_scheduling && settings_is(facts->settings, COMPAT_IS_ON));
    return with_assembled(steps, decision, facts);
}
