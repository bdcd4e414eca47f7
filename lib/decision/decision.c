#include "decision/decision.h"

#include "decision/choose_steps.h"
#include "decision/device_link.h"
#include "decision/notes.h"
#include "nvcc/grammar.h"
#include "nvcc/objection.h"
#include "nvcc/packing.h"
#include "nvcc/write.h"

Mistake decision_check_settings(const Toolkit *installed, const Settings *settings)
{
    int max_arch = settings_number(settings, SETTING_MAX_ARCH);
    Numbers numbers = max_arch ? toolkit_numbers(installed) : (Numbers){0};
    if (!numbers.count || numbers.items[0] <= max_arch)
        return (Mistake){0};
    const Value *value = &settings->values[SETTING_MAX_ARCH];
    return (Mistake){value->origin,
                     .problem = text_format("max_arch is %s, below every target of %s",
                                            value->written, toolkit_title(installed))};
}

static bool uses_native(const Request *request)
{
    const char *arch = request_value(request, OPTION_ARCH);
    return arch && text_equal(arch, "native") && request->mode != MODE_INFORMATION;
}

static bool lacks_a_gpu(const Decision *decision)
{
    FOR_EACH (const Gpu, gpu, decision->gpus.devices)
        if (!toolkit_has(&decision->toolkit, KIND_SASS, arch_plain(gpu->number)))
            return true;
    return false;
}

static Note first_of(Note first, Note second)
{
    return first.type ? first : second;
}

static Note mendable_objection(const Decision *decision, bool is_off)
{
    Images images = decision->plan.images;
    if (!decision->reading.is_whole)
        return (Note){0};
    Note objection = first_of(objection_to_families(&decision->toolkit, images),
                              objection_to_tiles(&decision->request, images));
    // nvcc would ask the machine, and build for other GPUs or for its default.
    if (!objection.type && !is_off && decision->gpus.are_named && uses_native(&decision->request))
        return (Note){NOTE_NATIVE_IS_NAMED, .gpus = gpus_numbers(&decision->gpus)};
    return objection;
}

// Known names can still be combined in a way that nvcc refuses and no rule mends.
static Note objection_to_valid_names(const Decision *decision)
{
    if (!decision->reading.is_whole)
        return decision->reading.failure;
    return first_of(objection_to_plan(&decision->plan),
                    objection_to_options(&decision->request, &decision->toolkit));
}

static Note objection_to_rewrite(const Decision *decision)
{
    bool has_lto = false;
    FOR_EACH (Image, image, decision->plan.images)
        has_lto |= image->kind == KIND_LTO;
    if (!has_lto)
        return (Note){0};
    // What nvcc allows of LTO IR depends on which option names it.
    Call call = {.argv = write_targets(&decision->reading, &decision->plan)};
    Request rewritten = decision->request;
    rewritten.targets = request_parse(call, &(NvccSyntax){decision->toolkit, ""}).targets;
    return objection_to_options(&rewritten, &decision->toolkit);
}

static Circumstances circumstances(const Decision *decision, const Facts *facts)
{
    return (Circumstances){&decision->toolkit,
                           gpus_numbers(&decision->gpus),
                           decision->targets,
                           .has_assembler = !settings_is(facts->settings, ASSEMBLER_IS_NONE),
                           .own_arch_gpus = facts->changes.arch_choice.own_arch_gpus,
                           .specific_targets = facts->changes.specific_targets};
}

static Order order_of(const Decision *decision, const Settings *settings)
{
    Order order = decision->reading.order;
    order.may_be_a_fatbin &= !settings_is(settings, CUBIN_IS_KEEP);
    return order;
}

// How a command's targets come to be what they are.
typedef enum {
    TARGETS_STAY,
    TARGETS_ARE_FITTED, // nvcc would take them, and they change on request
    TARGETS_ARE_REWRITTEN,
    TARGETS_HAVE_NO_REPAIR,
} Course;

// LTO cannot keep the old scheduling, and would leave no room for the GPU's own target in a command
// that also links.
static void leave_out_lto(Decision *decision)
{
    Request request = decision->request;
    request.others = (Options){0};
    FOR_EACH (const Option, option, decision->request.others)
        if (option->meaning != OPTION_DLTO && option->meaning != OPTION_LTO)
            LIST_PUSH(&request.others, *option);
    decision->reading =
        read_targets(&request, &decision->installed, &decision->toolkit, &decision->gpus);
    decision->leaves_out_lto = true;
}

static Plan plan_for(const Decision *decision, const Facts *facts)
{
    Order order = order_of(decision, facts->settings);
    return plan_make(&order, circumstances(decision, facts));
}

static Course rewrite(Decision *decision, const Facts *facts)
{
    if (request_is_tile_only(&decision->request))
        decision->toolkit = toolkit_between(&decision->toolkit, ARCH_LOWEST_FOR_TILES, 0);
    Note failure = decision->reading.failure;
    if (!failure.type) {
        decision->plan = plan_for(decision, facts);
        if (decision->plan.old_scheduling && decision->reading.order.is_lto_compile &&
            decision->reading.arch_kind != KIND_LTO &&
            !request_option(&decision->request, OPTION_CODE) && request_links(&decision->request)) {
            leave_out_lto(decision);
            decision->plan = plan_for(decision, facts);
        }
        failure = first_of(objection_to_plan(&decision->plan), objection_to_rewrite(decision));
    }
    decision->objection = first_of(failure, decision->objection);
    return failure.type ? TARGETS_HAVE_NO_REPAIR : TARGETS_ARE_REWRITTEN;
}

static bool has_ordered_images(const Decision *decision)
{
    Images planned = decision->plan.images, ordered = decision->reading.order.images;
    return images_include(planned, ordered) && images_include(ordered, planned);
}

// A valid command, under `targets: cover` or `only`. Whatever would not build is not tried.
static Course fit(Decision *decision, const Facts *facts)
{
    const Request *request = &decision->request;
    if (decision->reading.failure.type || !request->inputs.count || request_is_tile_only(request))
        return TARGETS_STAY;
    Decision fitted = *decision;
    Order order = order_of(decision, facts->settings);
    fitted.plan = plan_fit(&order, circumstances(decision, facts));
    if (!has_ordered_images(&fitted) && objection_to_rewrite(&fitted).type)
        return TARGETS_STAY;
    *decision = fitted;
    return TARGETS_ARE_FITTED;
}

static TargetPolicy target_policy(const Facts *facts)
{
    const Settings *settings = facts->settings;
    if (settings_is(settings, TARGETS_IS_KEEP) || settings_is(settings, MODE_IS_OFF) ||
        facts->changes.skips_fitting)
        return TARGETS_KEEP;
    return settings_is(settings, TARGETS_IS_ONLY) ? TARGETS_ONLY : TARGETS_COVER;
}

static Course settle_targets(Decision *decision, const Facts *facts)
{
    const Settings *settings = facts->settings;
    bool is_off = settings_is(settings, MODE_IS_OFF);
    *decision = (Decision){.installed = facts->installed,
                           .max_arch = is_off ? 0 : settings_number(settings, SETTING_MAX_ARCH),
                           .targets = target_policy(facts),
                           .request = facts->request};
    const Request *request = &decision->request;
    decision->toolkit = toolkit_between(&decision->installed, 0, decision->max_arch);
    if (request->broken || !*decision->installed.names)
        return TARGETS_STAY;
    bool knows_names = grammar_accepts(request, &decision->toolkit);
    if (knows_names && request->mode == MODE_INFORMATION)
        return TARGETS_STAY;

    decision->gpus = facts->gpus;
    decision->reading =
        read_targets(request, &decision->installed, &decision->toolkit, &decision->gpus);
    decision->plan = plan_as_ordered(&decision->reading.order);
    decision->objection = mendable_objection(decision, is_off);
    if (!knows_names || decision->objection.type ||
        (uses_native(request) && lacks_a_gpu(decision))) {
        decision->is_silent = is_off;
        return is_off ? TARGETS_HAVE_NO_REPAIR : rewrite(decision, facts);
    }
    decision->objection = objection_to_valid_names(decision);
    decision->is_silent = true;
    if (decision->objection.type)
        return TARGETS_HAVE_NO_REPAIR;
    bool changes_targets =
        decision->targets != TARGETS_KEEP || facts->changes.specific_targets.count;
    return changes_targets ? fit(decision, facts) : TARGETS_STAY;
}

struct SettledTargets {
    Decision decision;
    Course course;
};

static const SettledTargets *settled_for(const Facts *facts)
{
    const Changes *changes = &facts->changes;
    if (facts->settled && !changes->skips_fitting && !changes->arch_choice.own_arch_gpus.count &&
        !changes->specific_targets.count)
        return facts->settled;
    SettledTargets *settled = mem_alloc(1, sizeof *settled);
    settled->course = settle_targets(&settled->decision, facts);
    return settled;
}

Facts decision_settle(Facts facts)
{
    facts.settled = NULL;
    facts.settled = settled_for(&facts);
    return facts;
}

bool decision_fits_to_gpus(const Facts *facts)
{
    return facts->request.mode != MODE_INFORMATION &&
           (uses_native(&facts->request) || target_policy(facts) != TARGETS_KEEP);
}

bool decision_objects_to_targets(const Facts *facts)
{
    return settled_for(facts)->course != TARGETS_STAY;
}

Numbers decision_targets_to_assemble(const Facts *facts)
{
    const SettledTargets *settled = settled_for(facts);
    return settled->course == TARGETS_ARE_FITTED || settled->course == TARGETS_ARE_REWRITTEN
               ? steps_targets_to_assemble(&settled->decision, facts->settings)
               : (Numbers){0};
}

static Verdict verdict_of(const Decision *decision, const Facts *facts, Course course)
{
    if (course == TARGETS_HAVE_NO_REPAIR)
        return VERDICT_NO_REPAIR;
    if (course == TARGETS_STAY)
        return decision->keeps_targets ? VERDICT_REWRITTEN : VERDICT_LEFT_ALONE;
    bool is_strict = settings_is(facts->settings, MODE_IS_STRICT);
    return is_strict && notes_of_losses(decision).count ? VERDICT_REFUSED : VERDICT_REWRITTEN;
}

// Under `cover` and `only`, leaves out the options that alone keep the driver from loading the
// output. They change nothing but its size.
static void fit_packing_to_driver(Decision *decision, Changes *changes)
{
    const Gpus *gpus = &decision->gpus;
    int version = decision->installed.version;
    Packing packing = packing_of(&decision->request, version);
    decision->oldest_driver = packing.oldest_driver;
    if (decision->targets == TARGETS_KEEP || !gpus->driver_version ||
        gpus->driver_version >= packing.oldest_driver ||
        !gpus_driver_loads(gpus, version, RUNS_NATIVELY))
        return;
    decision->oldest_driver = 0;
    FOR_EACH (const Edit, edit, changes->edits)
        LIST_PUSH(&packing.removal, *edit);
    Notes notes = {0};
    notes_extend(&notes, changes->notes);
    LIST_PUSH(&notes,
              (Note){NOTE_PACKING_DROPPED, packing.option, .version = gpus->driver_version});
    changes->edits = packing.removal;
    changes->notes = notes;
}

Decision decide(Facts facts)
{
    const Changes *changes = &facts.changes;
    const SettledTargets *settled = settled_for(&facts);
    Decision decision = settled->decision;
    Course course = settled->course;
    if (course != TARGETS_HAVE_NO_REPAIR)
        fit_packing_to_driver(&decision, &facts.changes);
    if (course == TARGETS_ARE_FITTED || course == TARGETS_ARE_REWRITTEN) {
        Circumstances given = circumstances(&decision, &facts);
        decision.steps = steps_choose(&decision, &facts, &given);
    }
    if (course == TARGETS_ARE_FITTED && has_ordered_images(&decision) &&
        !decision.steps.assembled.count)
        course = TARGETS_STAY;
    if (course == TARGETS_STAY) {
        // Whatever the targets of a valid command imply, nvcc sees to itself.
        decision.plan = plan_as_ordered(&decision.reading.order);
        decision.steps = steps_choose(&decision, &facts, NULL);
        decision.keeps_targets = changes->notes.count;
    }
    decision.is_only_fitted = course == TARGETS_ARE_FITTED;
    decision.changes = *changes;
    decision.verdict = verdict_of(&decision, &facts, course);
    if (decision.verdict == VERDICT_REWRITTEN && course != TARGETS_STAY) {
        decision.edits = write_edits(&decision.request, &decision.reading, &decision.plan);
        Strings for_link = device_link_options(&decision);
        if (for_link.count)
            edits_append(&decision.edits, for_link);
    }
    if (decision.verdict == VERDICT_REWRITTEN && decision.leaves_out_lto) {
        edits_remove_all(&decision.edits, decision.request.others, OPTION_DLTO);
        edits_remove_all(&decision.edits, decision.request.others, OPTION_LTO);
    }
    FOR_EACH (const Edit, edit, changes->edits)
        LIST_PUSH(&decision.edits, *edit);
    if (changes->skips_steps)
        decision.steps = (Steps){0};
    return decision;
}

Decision decision_as_built(const Decision *planned, Steps taken)
{
    Decision built = *planned;
    built.steps = taken;
    if (taken.refusal.type) {
        built.verdict = VERDICT_REFUSED;
    } else if (built.verdict == VERDICT_LEFT_ALONE && taken.notes.count) {
        built.verdict = VERDICT_REWRITTEN;
        built.keeps_targets = true;
    }
    return built;
}
