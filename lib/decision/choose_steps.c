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

bool steps_are_needed(const Steps *steps)
{
    return steps->assembled.count;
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

// The rule "Assemble".
static Steps with_assembled(Steps steps, const Decision *decision, const Settings *settings)
{
    OutputMode mode = decision->request.mode;
    if (settings_is(settings, SETTING_ASSEMBLER, "none") ||
        (mode != MODE_BUILD && mode != MODE_CUBIN))
        return steps;
    Lowerings lowerings = plan_lowerings(&decision->plan);
    Numbers targets = {0};
    FOR_EACH (Lowering, lowering, lowerings)
        numbers_insert(&targets, lowering->asked);
    Assembler assembler = {.problem = obstacle(decision)};
    if (targets.count && !assembler.problem.type)
        assembler = assembler_find(settings->values[SETTING_ASSEMBLER].meaning, targets,
                                   &decision->gpus, settings_number(settings, SETTING_TIMEOUT));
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

Steps steps_choose(const Decision *decision, const Settings *settings)
{
    return with_assembled((Steps){0}, decision, settings);
}
