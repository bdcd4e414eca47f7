// Gives the GPUs that the build is for machine code of their own, from a virtual arch that the
// command has already. That adds no front-end pass, and keeps what the source sees.
#include "target/rules.h"

static bool has_sass_for(Images images, int gpu)
{
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_SASS && image_runs_on(*image, gpu))
            return true;
    return false;
}

static bool has_plain_image(Images images)
{
    FOR_EACH (Image, image, images)
        if (image_is_plain(*image))
            return true;
    return false;
}

// The GPU would have compiled the PTX, so SASS from another virtual arch could be another program.
static int source_for(Images images, int limit)
{
    Images ptx = {0};
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_PTX)
            LIST_PUSH(&ptx, *image);
    int source = images_highest_source(ptx, limit);
    return source ? source : images_highest_source(images, limit);
}

bool rule_cover_image(Circumstances given, Images images, int gpu, Replacement *addition)
{
    const Toolkit *toolkit = given.toolkit;
    int code = toolkit_number_for(toolkit, KIND_SASS, gpu);
    int source =
        numbers_contain(given.own_arch_gpus, gpu) ? 0 : source_for(images, code ? code : gpu);
    Image asked = order_image(KIND_SASS, arch_plain(gpu), arch_plain(source ? source : gpu));
    *addition = (Replacement){asked, .built = rule_nearest(toolkit, asked)};
    if (source)
        addition->built.source = asked.source;
    // A Tegra's arch can lie above the nearest target, and its PTX serves as well.
    if (source > addition->built.code.number)
        addition->built.code = asked.source;
    // Source with only `a` or `f` targets is written for them, and may not compile for another.
    Image built = addition->built;
    return has_plain_image(images) && image_is_possible(built) &&
           image_runs_on(image_ptx(built.source), gpu);
}

static Images without_sass_of(Images images, Numbers gpus)
{
    Images kept = {0};
    FOR_EACH (Image, image, images)
        if (image->kind != KIND_SASS || !image_is_plain(*image) ||
            !numbers_contain(gpus, image->code.number) ||
            image->source.number == image->code.number)
            LIST_PUSH(&kept, *image);
    return kept;
}

Replacements rule_cover(Circumstances given, Images *images)
{
    Replacements additions = {0};
    Images before = *images;
    *images = without_sass_of(before, given.own_arch_gpus);
    FOR_EACH (int, gpu, given.gpus) {
        Replacement addition;
        bool gets_own_arch = numbers_contain(given.own_arch_gpus, *gpu);
        if ((has_sass_for(*images, *gpu) && !gets_own_arch) ||
            !rule_cover_image(given, before, *gpu, &addition))
            continue;
        Image built = addition.built;
        bool is_free = arch_same_chip(built.code.number, *gpu) &&
                       images_highest_source(before, built.code.number);
        if (!is_free && !gets_own_arch && given.targets == TARGETS_KEEP)
            continue;
        LIST_PUSH(&additions, addition);
        // The nearest target may be there already, from another virtual arch.
        if (!has_sass_for(*images, built.code.number) || image_runs_on(built, *gpu))
            images_add(images, built);
        if (!images_run_on(*images, *gpu) || (gets_own_arch && !image_runs_on(built, *gpu)))
            images_add(images, image_ptx(built.source));
    }
    return additions;
}
