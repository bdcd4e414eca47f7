#include "target/plan.h"

Plan plan_as_ordered(const Order *order)
{
    return (Plan){.images = order->images,
                  .container = order->container,
                  .obstacle = container_obstacle(order->container, order->images)};
}

// A lowered image comes with PTX, so that the GPU that was asked for can still run the result.
static Images replaced_images(Circumstances given, Replacements replacements)
{
    Images images = {0};
    FOR_EACH (Replacement, replacement, replacements) {
        Image built = replacement->built;
        if (replacement->is_dropped)
            continue;
        images_add(&images, built);
        if (arch_is_below(built.code, replacement->asked.code) && image_is_plain(built) &&
            given.container == CONTAINER_FATBIN)
            images_add(&images, image_ptx(built.source));
    }
    return images;
}

// The rules count on every sm_N having its compute_N, which an odd compiler's list may not.
static void check_buildable(Plan *plan, const Toolkit *toolkit)
{
    plan->obstacle = container_obstacle(plan->container, plan->images);
    FOR_EACH (Image, image, plan->images)
        if (!plan->obstacle && (!toolkit_has(toolkit, image->kind, image->code) ||
                                !toolkit_has(toolkit, KIND_PTX, image->source))) {
            plan->obstacle = OBSTACLE_UNBUILDABLE;
            plan->unbuildable = *image;
        }
}

// An LTO compile cannot name images one by one.
static Images whole_first_target(const Order *order, Images images)
{
    Images whole = order_whole_target(order, KIND_SASS, images.items[0].code);
    FOR_EACH (Image, image, whole)
        image->is_primary = true;
    return whole;
}

Plan plan_make(const Order *order, const Toolkit *toolkit, Numbers gpus)
{
    Plan plan = plan_as_ordered(order);
    if (plan.obstacle)
        return plan;
    Circumstances given = {toolkit, gpus, order->container};
    plan.replacements = rule_suffixes(given, order->images);
    plan.images = replaced_images(given, plan.replacements);
    plan.old_scheduling = rule_old_scheduling(plan.replacements);
    // "Output modes": a cubin holds no PTX, so one for another GPU could never load.
    if (order->may_be_a_fatbin && plan_cubin_misfit(&plan))
        plan.container = given.container = CONTAINER_FATBIN;
    plan.images = rule_finish(given, plan.images);
    if (plan.container == CONTAINER_FATBIN && !order->is_lto_compile)
        plan.images = rule_cover(given, plan.images);
    check_buildable(&plan, toolkit);
    if (order->is_lto_compile && !order->lists_images)
        plan.images = whole_first_target(order, plan.images);
    return plan;
}

// The primary one, else the first, and SASS before all else.
static Images linked_cubin(Images images)
{
    const Image *best = NULL;
    FOR_EACH (const Image, image, images) {
        bool is_sass = image->kind == KIND_SASS, best_is_sass = best && best->kind == KIND_SASS;
        if (!best || (is_sass != best_is_sass ? is_sass : image->is_primary && !best->is_primary))
            best = image;
    }
    Images only = {0};
    if (best)
        LIST_PUSH(&only, *best);
    return only;
}

Images plan_output(const Plan *plan)
{
    return plan->container == CONTAINER_LINKED_CUBIN
               ? linked_cubin(plan->images)
               : container_contents(plan->container, plan->images);
}

Lowerings plan_lowerings(const Plan *plan)
{
    Lowerings lowerings = {0};
    Numbers seen = {0};
    FOR_EACH (const Replacement, replacement, plan->replacements) {
        Image asked = replacement->asked, built = replacement->built;
        if (replacement->is_dropped || asked.kind == KIND_PTX || !image_is_plain(built) ||
            !arch_is_below(built.code, asked.code) || numbers_contain(seen, asked.code.number))
            continue;
        numbers_insert(&seen, asked.code.number);
        LIST_PUSH(&lowerings, (Lowering){asked.code.number, built.code.number});
    }
    return lowerings;
}

const Replacement *plan_cubin_misfit(const Plan *plan)
{
    if (plan->container != CONTAINER_CUBIN && plan->container != CONTAINER_LINKED_CUBIN)
        return NULL;
    const Replacement *used = NULL;
    FOR_EACH (const Replacement, replacement, plan->replacements)
        if (!replacement->is_dropped &&
            (!used || (replacement->asked.is_primary && !used->asked.is_primary)))
            used = replacement;
    return used && !image_runs_on(used->built, used->asked.code.number) ? used : NULL;
}
