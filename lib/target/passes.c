#include "target/passes.h"

typedef struct {
    Images asked, built;
    const Plan *plan;
    Circumstances given;
    int limit;
} Targets;

Pass *passes_find(Passes passes, Arch arch)
{
    FOR_EACH (Pass, pass, passes)
        if (arch_equal(pass->arch, arch))
            return pass;
    return NULL;
}

bool pass_is_raised(const Pass *pass)
{
    return arch_is_below(pass->view, pass->arch);
}

static Pass *pass_for_gpu(Passes passes, const Targets *targets, int gpu)
{
    const Image *loaded = images_loaded_by(targets->built, gpu);
    return loaded ? passes_find(passes, loaded->source) : NULL;
}

static bool is_removed(const Targets *targets, Arch source)
{
    return source.number < toolkit_substitute(targets->given.toolkit, KIND_PTX, 0);
}

bool passes_are_capped(int limit, Arch arch)
{
    return limit && arch.number + (arch.suffix != 0) > limit;
}

static bool serves_a_gpu(const Targets *targets, Arch source)
{
    FOR_EACH (const int, gpu, targets->given.gpus) {
        const Image *wanted = images_loaded_by(targets->asked, *gpu);
        if (wanted ? arch_equal(wanted->source, source) : source.number == *gpu)
            return true;
    }
    return false;
}

static void add_replaced(Passes passes, const Targets *targets, Replacement replacement)
{
    Arch asked = replacement.asked.source;
    Pass *pass = replacement.is_dropped ? pass_for_gpu(passes, targets, asked.number)
                                        : passes_find(passes, replacement.built.source);
    bool is_pruned = targets->given.targets == TARGETS_ONLY && targets->given.gpus.count &&
                     !serves_a_gpu(targets, asked);
    if (!pass || passes_find(passes, asked) || is_removed(targets, asked) || is_pruned ||
        passes_are_capped(targets->limit, asked))
        return;
    // Another name for the chip has the same instructions. Bare IR has room for no second image.
    bool is_same_chip =
        arch_same_chip(asked.number, pass->arch.number) && !asked.suffix == !pass->arch.suffix;
    if (!is_same_chip && targets->plan->container != CONTAINER_LTO_IR)
        archs_insert(&pass->newer, asked);
    else if (!pass->is_asked)
        pass->view = asked;
}

static bool is_loaded_without_newer(const Pass *pass, Passes passes, const Targets *targets)
{
    FOR_EACH (const int, gpu, targets->given.gpus) {
        bool has_newer = false;
        FOR_EACH (const Arch, newer, pass->newer)
            has_newer |= image_runs_on(image_ptx(*newer), *gpu) != RUNS_NOT;
        if (!has_newer && pass_for_gpu(passes, targets, *gpu) == pass)
            return true;
    }
    return !targets->given.gpus.count;
}

// The removed target that the old toolkit's output would have given these GPUs. Number 0 if none.
static Arch removed_source_for(const Targets *targets, Numbers gpus)
{
    FOR_EACH (const int, gpu, gpus) {
        const Image *wanted = images_loaded_by(targets->asked, *gpu);
        if (wanted && is_removed(targets, wanted->source))
            return wanted->source;
    }
    return arch_plain(0);
}

// For the GPUs that load the pass, or else for any that could.
static void read_as_removed(Pass *pass, Passes passes, const Targets *targets)
{
    Numbers users = {0}, possible = {0};
    FOR_EACH (const int, gpu, targets->given.gpus)
        if (pass_for_gpu(passes, targets, *gpu) == pass)
            LIST_PUSH(&users, *gpu);
    LIST_PUSH(&possible, ARCH_HIGHEST);
    FOR_EACH (const Image, image, targets->built)
        if (arch_equal(image->source, pass->arch))
            LIST_PUSH(&possible, image->code.number);
    pass->view = removed_source_for(targets, users);
    if (!pass->view.number)
        pass->view = removed_source_for(targets, possible);
    if (!pass->view.number) {
        pass->view = arch_plain(images_highest_source(targets->asked, pass->arch.number));
        pass->lacks_gpu = true;
    }
    if (!users.count)
        LIST_PUSH(&pass->others, pass->arch);
}

static void add_own_archs(Passes passes, const Targets *targets)
{
    FOR_EACH (const int, gpu, targets->given.gpus) {
        Pass *pass = pass_for_gpu(passes, targets, *gpu);
        bool lacks_gpu = !images_loaded_by(targets->asked, *gpu);
        if (!pass || pass->arch.suffix || arch_same_chip(pass->view.number, *gpu) ||
            (!lacks_gpu && !pass_is_raised(pass)))
            continue;
        bool is_capped = passes_are_capped(targets->limit, arch_plain(*gpu));
        if (is_capped && !pass_is_raised(pass))
            continue;
        // PTX alone stays as it is, since the plan has no room for the GPU's own code.
        bool has_room = targets->plan->container == CONTAINER_FATBIN || targets->plan->is_moved;
        archs_insert(&pass->others, has_room && !is_capped ? arch_plain(*gpu) : pass->arch);
        pass->lacks_gpu |= lacks_gpu;
    }
}

static void add_named_archs(Passes passes, const Targets *targets)
{
    FOR_EACH (const int, gpu, targets->given.own_arch_gpus) {
        Pass *pass = pass_for_gpu(passes, targets, *gpu);
        int named = images_highest_source(targets->asked, *gpu);
        if (!pass || !named || pass->is_asked)
            continue;
        archs_insert(&pass->others, arch_plain(named));
        pass->keeps_step |=
            named < ARCH_INDEPENDENT_THREADS && pass->arch.number >= ARCH_INDEPENDENT_THREADS;
    }
}

Passes passes_of(const Order *order, const Plan *plan, Circumstances given, int limit)
{
    Targets targets = {container_contents(order->container, order->images), plan_output(plan), plan,
                       given, limit};
    Passes passes = {0};
    FOR_EACH (const Image, image, targets.built)
        if (!passes_find(passes, image->source))
            LIST_PUSH(&passes, (Pass){image->source, image->source,
                                      .keeps_step = image->source.number == plan->old_scheduling});
    bool has_removed = false;
    FOR_EACH (const Image, image, targets.asked) {
        has_removed |= is_removed(&targets, image->source);
        if (passes_find(passes, image->source))
            passes_find(passes, image->source)->is_asked = true;
    }
    FOR_EACH (const Replacement, replacement, plan->replacements)
        add_replaced(passes, &targets, *replacement);
    FOR_EACH (const Replacement, addition, plan->additions)
        add_replaced(passes, &targets, *addition);
    FOR_EACH (Pass, pass, passes) {
        // "Specific" allows more instructions, and must not turn on other code.
        if (pass->arch.suffix == 'a' && !pass->is_asked &&
            numbers_contain(given.specific_targets, pass->arch.number))
            pass->view.suffix = 0;
        pass->is_needed = pass->is_asked || is_loaded_without_newer(pass, passes, &targets);
    }
    if (given.own_arch_gpus.count) {
        add_named_archs(passes, &targets);
        return passes;
    }
    Pass *lowest = passes_find(passes, arch_plain(toolkit_substitute(given.toolkit, KIND_PTX, 0)));
    if (has_removed && lowest && !lowest->is_asked)
        read_as_removed(lowest, passes, &targets);
    add_own_archs(passes, &targets);
    return passes;
}

bool passes_have_work(Passes passes)
{
    FOR_EACH (const Pass, pass, passes)
        if (!arch_equal(pass->view, pass->arch) || pass->newer.count || pass->others.count ||
            pass->keeps_step)
            return true;
    return false;
}

bool choice_has_granted(ArchChoice choice, Rerun rerun)
{
    return choice.granted >> rerun & 1;
}

ArchChoice choice_granting(ArchChoice choice, Rerun rerun, Passes passes)
{
    choice.granted |= 1U << rerun;
    if (rerun != RERUN_ONLY_NEWER)
        choice.own_arch_gpus = (Numbers){0};
    FOR_EACH (const Pass, pass, passes)
        FOR_EACH (const Arch, other, pass->others)
            if (rerun == RERUN_OWN_ARCH)
                numbers_insert(&choice.own_arch_gpus, other->number);
    return choice;
}

static bool hides_added_ptx(Image sass, Images added)
{
    FOR_EACH (const Image, ptx, added) {
        int gpu = ptx->code.number;
        bool is_hidden = ptx->kind == KIND_PTX && image_runs_on(sass, gpu);
        FOR_EACH (const Image, own, added)
            is_hidden &= own->kind != KIND_SASS || own->code.number != gpu;
        if (is_hidden)
            return true;
    }
    return false;
}

Images passes_output(Images planned, ImageChanges changes)
{
    Images all = {0}, output = {0};
    FOR_EACH (const Image, image, planned)
        if (!archs_contain(changes.dropped, image->source))
            LIST_PUSH(&all, *image);
    FOR_EACH (const Image, image, changes.added)
        LIST_PUSH(&all, *image);
    FOR_EACH (Image, image, all) {
        if (image->kind == KIND_LTO
                ? changes.lacks_lto
                : image->kind == KIND_SASS && hides_added_ptx(*image, changes.added))
            *image = image_ptx(image->source);
        if (image->kind == KIND_PTX && arch_equal(image->code, changes.raised))
            image->code = changes.old_name;
        images_add(&output, *image);
    }
    return output;
}
