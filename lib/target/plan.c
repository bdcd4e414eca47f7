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

static bool holds_one_target(const Order *order, Container container)
{
    return container != CONTAINER_FATBIN || order->is_lto_compile;
}

static bool serves_any(const Plan *plan, Numbers gpus)
{
    FOR_EACH (int, gpu, gpus)
        if (images_run_on(plan_output(plan), *gpu))
            return true;
    return false;
}

// "Cover", where there is room for one target: it becomes the first GPU's, unless some GPU can
// load it. LTO IR alone is for a link, which takes it for any later GPU.
static void move_to_gpu(Plan *plan, const Order *order, Circumstances given)
{
    Replacement addition;
    if (!given.gpus.count || serves_any(plan, given.gpus) ||
        (plan->container == CONTAINER_LTO_IR &&
         plan->images.items[0].code.number < given.gpus.items[0]) ||
        !rule_cover_image(given, plan->images, given.gpus.items[0], &addition))
        return;
    Order moved = *order;
    moved.images = (Images){0};
    moved.has_arch_keyword = false;
    addition.asked.is_primary = true;
    LIST_PUSH(&moved.images, addition.asked);
    if (order->is_lto_compile)
        moved.images = whole_first_target(order, moved.images);
    Plan better = plan_make(&moved, (Circumstances){given.toolkit, .gpus = given.gpus});
    if (better.obstacle || (!serves_any(&better, given.gpus) && !given.has_assembler))
        return;
    better.additions = better.replacements;
    better.replacements = (Replacements){0};
    better.is_moved = true;
    // The source was for the old scheduling, whatever has been made of it.
    better.old_scheduling =
        images_highest_source(better.images, plan->old_scheduling) ? plan->old_scheduling : 0;
    *plan = better;
}

static Replacements still_built(Replacements replacements, Images images)
{
    Replacements kept = {0};
    FOR_EACH (Replacement, replacement, replacements) {
        bool is_used = false;
        FOR_EACH (Image, image, images)
            is_used |=
                arch_equal(image->source, replacement->built.source) &&
                (image->kind == KIND_PTX || arch_equal(image->code, replacement->built.code));
        if (is_used && !replacement->is_dropped)
            LIST_PUSH(&kept, *replacement);
    }
    return kept;
}

static void prune(Plan *plan, Circumstances given)
{
    Images kept = rule_only(given, plan->images);
    plan->is_pruned = kept.count < plan->images.count;
    if (!plan->is_pruned)
        return;
    plan->images = kept;
    plan->replacements = still_built(plan->replacements, kept);
    if (images_highest_source(kept, plan->old_scheduling) != plan->old_scheduling)
        plan->old_scheduling = 0;
}

static void fit_to_gpus(Plan *plan, const Order *order, Circumstances given)
{
    if (holds_one_target(order, plan->container)) {
        if (given.targets != TARGETS_KEEP)
            move_to_gpu(plan, order, given);
    } else {
        plan->additions = rule_cover(given, &plan->images);
    }
    // The move may have made a fatbin of a cubin.
    if (given.targets == TARGETS_ONLY && !holds_one_target(order, plan->container))
        prune(plan, given);
    if (given.specific_targets.count)
        plan->images = rule_specific(given.specific_targets, plan->images);
}

Plan plan_make(const Order *order, Circumstances given)
{
    Plan plan = plan_as_ordered(order);
    if (plan.obstacle)
        return plan;
    given.container = order->container;
    plan.replacements = rule_suffixes(given, order->images);
    plan.images = replaced_images(given, plan.replacements);
    plan.old_scheduling = rule_old_scheduling(plan.replacements);
    // "Output modes": a cubin holds no PTX, so one for another GPU could never load.
    if (order->may_be_a_fatbin && plan_cubin_misfit(&plan))
        plan.container = given.container = CONTAINER_FATBIN;
    plan.images = rule_finish(given, plan.images);
    check_buildable(&plan, given.toolkit);
    if (order->is_lto_compile && !order->has_arch_keyword)
        plan.images = whole_first_target(order, plan.images);
    if (!plan.obstacle)
        fit_to_gpus(&plan, order, given);
    return plan;
}

Plan plan_fit(const Order *order, Circumstances given)
{
    Plan plan = plan_as_ordered(order);
    given.container = order->container;
    fit_to_gpus(&plan, order, given);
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
    // Bare LTO IR is the front end's own output, whatever code was named.
    if (plan->container == CONTAINER_LTO_IR && plan->images.count == 1 &&
        plan->images.items[0].kind == KIND_LTO) {
        Images bare = images_copy(plan->images);
        bare.items[0].code = bare.items[0].source;
        return bare;
    }
    return plan->container == CONTAINER_LINKED_CUBIN
               ? linked_cubin(plan->images)
               : container_contents(plan->container, plan->images);
}

Lowerings plan_lowerings(const Plan *plan)
{
    Lowerings lowerings = {0};
    Numbers seen = {0};
    Replacements all = {0};
    FOR_EACH (const Replacement, replacement, plan->replacements)
        LIST_PUSH(&all, *replacement);
    FOR_EACH (const Replacement, addition, plan->additions)
        LIST_PUSH(&all, *addition);
    FOR_EACH (const Replacement, replacement, all) {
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
