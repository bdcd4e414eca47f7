#include "plan_steps.h"

#include "grammar.h"
#include "losses.h"

#include <string.h>

bool plan_give_up(Plan *plan, const char *reason)
{
    plan->verdict = PLAN_NO_REPAIR;
    plan->reasons = STRINGS(reason);
    return false;
}

bool plan_made_fatbin(const Plan *plan)
{
    return plan->mode != plan->request->mode;
}

bool plan_takes_more_images(const Plan *plan)
{
    return plan->mode != MODE_CUBIN && plan->mode != MODE_PTX && plan->mode != MODE_LTOIR;
}

Images plan_output_of(const Plan *plan, Images images)
{
    if (plan->mode != MODE_PTX)
        return images;
    Images ptx = {0};
    FOR_EACH (Image, image, images)
        images_add(&ptx, plan_ptx_of(image->source));
    return ptx;
}

Images plan_output(const Plan *plan)
{
    if (plan->assembled.count && plan->request->mode == MODE_CUBIN)
        return plan->assembled;
    Images output = {0}, built = plan_output_of(plan, plan->images);
    FOR_EACH (Image, image, built)
        images_add(&output, *image);
    FOR_EACH (Image, image, plan->assembled)
        images_add(&output, *image);
    return output;
}

Replacement plan_first_replacement(const Plan *plan)
{
    FOR_EACH (const Replacement, replacement, plan->replacements)
        if (replacement->asked.from_arch)
            return *replacement;
    return plan->replacements.items[0];
}

Runs plan_runs_on(const Plan *plan, int gpu)
{
    Runs runs = images_run_on(plan_output(plan), gpu);
    return gpu_driver_loads(plan->gpus, plan->toolkit->version, runs) ? runs : RUNS_NOT;
}

static bool uses_native(const Request *request)
{
    const TargetOption *arch = request_last_arch(request);
    return arch && text_equal(arch->value, "native") && request->mode != MODE_INFORMATION;
}

// Why nvcc refuses family targets that it knows, or NULL.
static const char *family_objection(const Plan *plan)
{
    if (plan_has_collision(plan->asked))
        return "nvcc refuses one target built from both an f arch and another";
    FOR_EACH (Image, image, plan->asked)
        if (toolkit_refuses_family_code(plan->toolkit, *image))
            return text_format("%s cannot build %s from %s", toolkit_title(plan->toolkit),
                               image_name(*image), arch_name(KIND_PTX, image->source));
    return NULL;
}

static bool misuses_family(const Request *request, const Toolkit *toolkit, const Gpus *gpus)
{
    // No word of a valid value has an f in it, except as a suffix.
    bool has_family = false;
    FOR_EACH (const TargetOption, option, request->targets)
        has_family |= strchr(option->value, 'f') != NULL;
    Plan trial = {.request = request, .toolkit = toolkit, .gpus = gpus, .mode = request->mode};
    return has_family && request->mode != MODE_INFORMATION && plan_read(&trial) &&
           family_objection(&trial);
}

bool plan_is_needed(const Request *request, const Toolkit *toolkit)
{
    if (request->broken || !*toolkit->names)
        return false;
    return !grammar_accepts(request, toolkit) || uses_native(request) ||
           misuses_family(request, toolkit, &(Gpus){0});
}

static bool lacks_a_gpu(const Toolkit *toolkit, const Gpus *gpus)
{
    FOR_EACH (const Gpu, gpu, gpus->devices)
        if (!toolkit_has(toolkit, KIND_SASS, arch_plain(gpu->number)))
            return true;
    return false;
}

static bool is_left_alone(const Plan *plan)
{
    const Request *request = plan->request;
    if (request->broken || !*plan->toolkit->names)
        return true;
    return grammar_accepts(request, plan->toolkit) &&
           !(uses_native(request) && lacks_a_gpu(plan->toolkit, plan->gpus)) &&
           !misuses_family(request, plan->toolkit, plan->gpus);
}

// A request that no toolkit would take in this mode stays nvcc's to refuse.
static bool fits_mode(Plan *plan, Images images)
{
    Images output = plan_output_of(plan, images);
    if (plan_takes_more_images(plan) || plan->request->device_link)
        return true;
    if (output.count > 1)
        return plan_give_up(plan, "this output mode takes one target, and several are named");
    if (plan->mode == MODE_CUBIN && output.items[0].kind != KIND_SASS)
        return plan_give_up(plan, "--cubin needs a real target, not a virtual one");
    return true;
}

// The rules count on every sm_N having its compute_N, which an odd compiler's list may not.
static bool fits_toolkit(Plan *plan)
{
    FOR_EACH (Image, image, plan->images)
        if (!toolkit_has(plan->toolkit, image->kind, image->code) ||
            !toolkit_has(plan->toolkit, KIND_PTX, image->source))
            return plan_give_up(plan,
                                text_format("%s lists no way to build %s",
                                            toolkit_title(plan->toolkit), image_name(*image)));
    return true;
}

// Rule 6. A cubin holds no PTX, so one for another GPU could never load.
static void settle_cubin(Plan *plan, const Settings *settings)
{
    const Request *request = plan->request;
    Replacement first = plan_first_replacement(plan);
    if (plan->mode != MODE_CUBIN || image_runs_on(first.built, first.asked.code.number))
        return;
    bool can_name = request->output || request->inputs.count == 1;
    if (settings->keep_cubin || request->device_link || !can_name) {
        plan->cubin_misfits = true;
        return;
    }
    plan->mode = MODE_BUILD;
    if (!request->output)
        plan->cubin_output = request_default_output(request, request->inputs.items[0], "cubin");
}

Plan plan_make(const Request *request, const Toolkit *toolkit, const Gpus *gpus,
               const Settings *settings)
{
    Plan plan = {.request = request, .toolkit = toolkit, .gpus = gpus, .mode = request->mode};
    if (settings->mode == SHIM_OFF || is_left_alone(&plan)) {
        // Only for `explain`, which shows the images of any command.
        plan_read(&plan);
        plan.images = request->targets.count
                          ? plan.asked
                          : plan_shorthand(&plan, KIND_SASS, arch_plain(toolkit_default(toolkit)));
        plan.verdict = PLAN_LEFT_ALONE;
        plan.reasons = plan.warnings = plan.losses = (Strings){0};
        return plan;
    }
    if (!plan_read(&plan) || !fits_mode(&plan, plan.asked))
        return plan;
    const char *objection = family_objection(&plan);
    if (objection)
        LIST_PUSH(&plan.reasons, objection);
    plan_retarget(&plan);
    settle_cubin(&plan, settings);
    plan_finish(&plan);
    if (!fits_mode(&plan, plan.images) || !fits_toolkit(&plan))
        return plan;
    plan_spell(&plan);
    bool refused = settings->mode == SHIM_STRICT && losses_of(&plan).count;
    plan.verdict = refused ? PLAN_REFUSED : PLAN_REWRITTEN;
    return plan;
}
