#include "decision/nvrtc.h"

#include "base/version.h"
#include "decision/notes.h"
#include "target/macros.h"

#include <string.h>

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

// Only PTX can take the name of a target that NVRTC lacks, and only if its version is known.
static Steps steps_as_asked(const Decision *decision)
{
    Replacement only = decision->plan.replacements.items[0];
    Arch asked = only.asked.source, built = decision->plan.images.items[0].source;
    Steps steps = {.have_run = true};
    if (passes_are_capped(decision->max_arch, asked))
        return steps;
    LIST_PUSH(&steps.notes, (Note){NOTE_READ_FOR, .image = image_ptx(asked)});
    if (decision->plan.container == CONTAINER_PTX && asked.number >= built.number &&
        catalog_first_with(asked)) {
        LIST_PUSH(&steps.changes.added, image_ptx(asked));
        LIST_PUSH(&steps.changes.dropped, built);
    }
    return steps;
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
    Decision decision = {.is_for_nvrtc = true,
                         .gpus = gpus,
                         .max_arch = settings_number(settings, SETTING_MAX_ARCH)};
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
    if (decision.verdict != VERDICT_REWRITTEN)
        return decision;
    edits_replace(&decision.edits, decision.request.targets.items,
                  STRINGS(text_format("-arch=%s", nvrtc_target(&decision))));
    if (call.may_depend_on_arch)
        decision.steps = steps_as_asked(&decision);
    return decision;
}

const char *nvrtc_target(const Decision *decision)
{
    if (decision->verdict != VERDICT_REWRITTEN)
        return "";
    return arch_name(decision->plan.container == CONTAINER_CUBIN ? KIND_SASS : KIND_PTX,
                     decision->plan.images.items[0].code);
}

static const char *ptx_name(const Decision *decision)
{
    if (!decision->steps.changes.added.count)
        return "";
    Arch asked = decision->steps.changes.added.items[0].code;
    int first = version_parse(catalog_first_with(asked)->version);
    const Release *release =
        catalog_nearest(first > decision->toolkit.version ? first : decision->toolkit.version);
    return text_format("%s %s", release->ptx, arch_name(KIND_SASS, asked));
}

const char *nvrtc_as_asked(const Decision *decision)
{
    Buffer text = {0};
    buffer_add(&text, text_format("%s\n", ptx_name(decision)));
    if (!decision->steps.notes.count)
        return text.bytes;
    Arch asked = decision->steps.notes.items[0].image.code;
    Strings macros = macros_for_arch(asked, decision->toolkit.version);
    LIST_PUSH(&macros, text_format("-D__CUDA_ARCH_LIST__=%d0", asked.number));
    FOR_EACH (const char *, option, macros) {
        Strings parts = text_split(*option + strlen("-D"), "=");
        buffer_add(&text, text_format("#undef %s\n#define %s %s\n", parts.items[0], parts.items[0],
                                      parts.count > 1 ? parts.items[1] : "1"));
    }
    return text.bytes;
}
