// Rounds off a rewritten command, so that it runs on as many GPUs as it can.
#include "plan_steps.h"

#include <limits.h>

Image plan_ptx_of(Arch source)
{
    return (Image){.kind = KIND_PTX, .code = source, .source = source};
}

// To nvcc, sm_100 and sm_100f are one target; sm_100a is another. LTO IR may repeat.
static bool collide(Image left, Image right)
{
    return left.kind == KIND_SASS && right.kind == KIND_SASS &&
           left.code.number == right.code.number &&
           (left.code.suffix == 'a') == (right.code.suffix == 'a') &&
           (left.source.suffix == 'f') != (right.source.suffix == 'f');
}

bool plan_has_collision(Images images)
{
    FOR_EACH (Image, left, images)
        FOR_EACH (Image, right, images)
            if (collide(*left, *right))
                return true;
    return false;
}

// Features nest: plain, then f, then a.
static int richness(Arch source)
{
    return (source.suffix == 'a' ? 2000 : source.suffix ? 1000 : 0) + source.number;
}

static bool supersedes(Image winner, Image loser)
{
    bool same = winner.kind == loser.kind && arch_equal(winner.code, loser.code);
    return (same || collide(winner, loser)) && richness(winner.source) > richness(loser.source);
}

static void merge_duplicates(Plan *plan)
{
    Images merged = {0};
    FOR_EACH (Image, image, plan->images) {
        Image best = *image;
        FOR_EACH (Image, other, plan->images)
            if (supersedes(*other, best))
                best = *other;
        best.from_arch = image->from_arch;
        images_add(&merged, best);
        if (image_is_plain(*image) && !image_is_plain(best) && plan_takes_more_images(plan))
            images_add(&merged, plan_ptx_of(image->source));
    }
    plan->images = merged;
}

// 0 if there is none.
static int highest_plain_source(Images images, int limit)
{
    int highest = 0;
    FOR_EACH (Image, image, images)
        if (!image->source.suffix && image->source.number <= limit)
            highest = image->source.number > highest ? image->source.number : highest;
    return highest;
}

static void add_ptx(Plan *plan)
{
    bool has_plain = false, has_plain_ptx = false;
    FOR_EACH (Image, image, plan->images) {
        has_plain |= image_is_plain(*image);
        has_plain_ptx |= image_is_plain(*image) && image->kind == KIND_PTX;
    }
    if (has_plain && !has_plain_ptx)
        images_add(&plan->images,
                   plan_ptx_of(arch_plain(highest_plain_source(plan->images, INT_MAX))));
}

static void add_sass_for(Plan *plan, int gpu)
{
    FOR_EACH (Image, image, plan->images)
        if (image->kind == KIND_SASS && image_runs_on(*image, gpu))
            return;
    int code = toolkit_number_for(plan->toolkit, KIND_SASS, gpu);
    int source = highest_plain_source(plan->images, code);
    if (source)
        images_add(&plan->images, (Image){KIND_SASS, arch_plain(code), arch_plain(source), false});
}

void plan_finish(Plan *plan)
{
    merge_duplicates(plan);
    if (!plan_takes_more_images(plan))
        return;
    add_ptx(plan);
    if (plan->lto_compile)
        return;
    Numbers gpus = gpu_numbers(plan->gpus);
    FOR_EACH (int, gpu, gpus)
        add_sass_for(plan, *gpu);
}
