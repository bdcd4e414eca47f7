#include "decision/choose_steps.h"

#include "decision/device_link.h"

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
    return steps->assembled.count || steps->passes.count || steps->repairs_warps ||
           steps->omits_host_info;
}

// Why nothing can be assembled for this command.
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

// Tile code has no __CUDA_ARCH__ of its own. A dry run builds nothing, unless sccache runs its
// steps.
static bool reads_source(const Request *request, const Changes *changes)
{
    return request_compiles_cuda(request) && request->mode != MODE_INFORMATION &&
           !request_is_tile_only(request) &&
           (!request_option(request, OPTION_DRY_RUN) || changes->is_asked_by_sccache);
}

Steps steps_choose(const Decision *decision, const Facts *facts, const Circumstances *given)
{
    const Request *request = &decision->request;
    const Order *order = &decision->reading.order;
    Steps steps = {.choice = facts->changes.arch_choice,
                   .may_be_a_fatbin =
                       order->may_be_a_fatbin && !settings_is(facts->settings, CUBIN_IS_KEEP)};
    if (reads_source(request, &facts->changes)) {
        Passes passes =
            given ? passes_of(order, &decision->plan, *given, decision->max_arch) : (Passes){0};
        steps.repairs_warps = settings_is(facts->settings, COMPAT_IS_ON) &&
                              !settings_is(facts->settings, MODE_IS_OFF) &&
                              !facts->changes.is_probe &&
                              (request->mode == MODE_BUILD || request->mode == MODE_CUBIN ||
                               request_option(request, OPTION_PTX)) &&
                              !toolkit_has_quirk(&decision->toolkit, QUIRK_NO_STEP_PREFIXES);
        if (passes_have_work(passes))
            steps.passes = passes;
        steps.omits_host_info =
            (given || steps.repairs_warps) && device_link_needs_no_host_info(decision, passes);
    }
    return with_assembled(steps, decision, facts);
}
