#include "decision/decision.h"

#include "decision/choose_steps.h"
#include "decision/notes.h"
#include "machine/driver.h"
#include "nvcc/grammar.h"
#include "nvcc/objection.h"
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

// Known names can still be combined in a way that nvcc refuses and no rule mends.
static void leave_alone(Decision *decision)
{
    const Reading *reading = &decision->reading;
    Note combination =
        first_of(objection_to_plan(&decision->plan), objection_to_codes(&decision->request));
    decision->objection =
        first_of(reading->is_whole ? combination : reading->failure,
                 objection_to_lto(&decision->request, &decision->toolkit, reading));
    decision->is_silent = true;
    if (decision->objection.type)
        decision->verdict = VERDICT_NO_REPAIR;
}

static void rewrite(Decision *decision, const Settings *settings)
{
    Order order = decision->reading.order;
    order.may_be_a_fatbin &= !settings_is(settings, SETTING_CUBIN, "keep");
    Note failure = decision->reading.failure;
    if (!failure.type) {
        decision->plan = plan_make(&order, &decision->toolkit, gpus_numbers(&decision->gpus));
        failure = first_of(objection_to_plan(&decision->plan),
                           objection_to_lto_code(&decision->request, &decision->toolkit,
                                                 &decision->reading, decision->plan.images));
    }
    if (failure.type) {
        decision->verdict = VERDICT_NO_REPAIR;
        decision->objection = failure;
    } else if (settings_is(settings, SETTING_MODE, "strict") && notes_of_losses(decision).count) {
        decision->verdict = VERDICT_REFUSED;
    } else {
        decision->verdict = VERDICT_REWRITTEN;
        decision->edits = write_edits(&decision->request, &decision->reading, &decision->plan);
        decision->steps = steps_choose(decision, settings);
    }
}

Decision decide(Call call, const Dialect *dialect, const Settings *settings, const Gpus *gpus)
{
    bool is_off = settings_is(settings, SETTING_MODE, "off");
    Decision decision = {.installed = dialect->toolkit,
                         .max_arch = is_off ? 0 : settings_number(settings, SETTING_MAX_ARCH),
                         .request = request_parse(call, dialect)};
    const Request *request = &decision.request;
    decision.toolkit = toolkit_up_to(&decision.installed, decision.max_arch);
    if (request->broken || !*decision.installed.names)
        return decision;

    bool knows_names = grammar_accepts(request, &decision.toolkit);
    if (knows_names && request->mode == MODE_INFORMATION)
        return decision;
    bool needs_gpus = !knows_names || uses_native(request);
    decision.gpus = gpus ? *gpus : needs_gpus ? driver_gpus(settings) : (Gpus){0};
    decision.reading =
        read_targets(request, &decision.installed, &decision.toolkit, &decision.gpus);
    decision.plan = plan_as_ordered(&decision.reading.order);
    if (decision.reading.is_whole)
        decision.objection = objection_to_families(&decision.toolkit, decision.plan.images);

    if (knows_names && !decision.objection.type &&
        !(uses_native(request) && lacks_a_gpu(&decision))) {
        leave_alone(&decision);
    } else if (is_off) {
        decision.verdict = VERDICT_NO_REPAIR;
        decision.is_silent = true;
    } else {
        if (!gpus && !needs_gpus)
            decision.gpus = driver_gpus(settings);
        rewrite(&decision, settings);
    }
    return decision;
}
