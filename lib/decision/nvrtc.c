#include "decision/nvrtc.h"

#include "decision/notes.h"

// NVRTC lists only plain targets. The catalog knows which of them have a suffixed form.
static Toolkit toolkit_of(NvrtcCall call, Arch refused)
{
    static const char suffixes[] = {0, 'a', 'f'};
    const Release *release = catalog_find(call.version);
    Toolkit listed = release ? toolkit_from_release(release) : (Toolkit){.names = ""};
    Numbers numbers = call.supported.count ? call.supported : toolkit_numbers(&listed);
    Strings names = {0};
    FOR_EACH (int, number, numbers)
        for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
            Arch arch = {*number, suffixes[i]};
            if (!arch.suffix ||
                (toolkit_has(&listed, KIND_SASS, arch) && !arch_equal(arch, refused)))
                strings_extend(&names,
                               STRINGS(arch_name(KIND_SASS, arch), arch_name(KIND_PTX, arch),
                                       arch_name(KIND_LTO, arch)));
        }
    return (Toolkit){call.version, "", strings_join(names, " ")};
}

static Reading reading_of(ImageKind kind, Arch arch, bool is_lto)
{
    Container container = is_lto             ? CONTAINER_LTO_IR
                          : kind == KIND_PTX ? CONTAINER_PTX
                                             : CONTAINER_CUBIN;
    Order order = {.container = container, .is_lto_compile = is_lto};
    order.images = order_whole_target(&order, kind, arch);
    return (Reading){order, .is_whole = true, .arch_kind = kind};
}

// Where nvcc would put a fatbin in the place of a cubin that the GPU could not load, this puts PTX.
static Plan plan_of(const Decision *decision, const Settings *settings)
{
    Circumstances given = {&decision->toolkit, .gpus = gpus_numbers(&decision->gpus)};
    Order order = decision->reading.order;
    Plan plan = plan_make(&order, given);
    if (!plan_cubin_misfit(&plan) || settings_is(settings, CUBIN_IS_KEEP))
        return plan;
    order.container = CONTAINER_PTX;
    return plan_make(&order, given);
}

// A program usually asks for the target of its own GPU, and an old GPU cannot run a newer target.
// Raising helps only a program that names one old target for every GPU. It must not change how
// warps are scheduled, since the step that keeps the old scheduling cannot be put into NVRTC.
static bool is_raised_in_vain(const Decision *decision)
{
    Replacement only = decision->plan.replacements.items[0];
    Numbers gpus = gpus_numbers(&decision->gpus);
    return arch_is_below(only.asked.code, only.built.code) &&
           (decision->plan.old_scheduling || !gpus.count || gpus.items[0] < only.built.code.number);
}

static Verdict verdict_on_plan(const Decision *decision, const Settings *settings)
{
    if (is_raised_in_vain(decision))
        return VERDICT_NO_REPAIR;
    bool is_strict = settings_is(settings, MODE_IS_STRICT);
    return is_strict && notes_of_losses(decision).count ? VERDICT_REFUSED : VERDICT_REWRITTEN;
}

Decision nvrtc_decide(NvrtcCall call, const Settings *settings, Gpus gpus)
{
    Decision decision = {.is_for_nvrtc = true, .gpus = gpus};
    ImageKind kind;
    Arch arch;
    if (!arch_parse_name(call.target, &kind, &arch) || kind == KIND_LTO)
        return decision;
    decision.installed = decision.toolkit = toolkit_of(call, arch);
    if (!*decision.toolkit.names || toolkit_has(&decision.toolkit, kind, arch))
        return decision;
    Call options = {
        .argv = STRINGS(text_format("-arch=%s", call.target), call.is_lto ? "-dlto" : NULL)};
    decision.request = request_parse(options, &(NvccSyntax){decision.toolkit, ""});
    decision.reading = reading_of(kind, arch, call.is_lto);
    decision.plan = plan_of(&decision, settings);
    decision.verdict = verdict_on_plan(&decision, settings);
    if (decision.verdict == VERDICT_REWRITTEN)
        edits_replace(&decision.edits, decision.request.targets.items,
                      STRINGS(text_format("-arch=%s", nvrtc_target(&decision))));
    return decision;
}

const char *nvrtc_target(const Decision *decision)
{
    if (decision->verdict != VERDICT_REWRITTEN)
        return "";
    return arch_name(decision->plan.container == CONTAINER_CUBIN ? KIND_SASS : KIND_PTX,
                     decision->plan.images.items[0].code);
}
