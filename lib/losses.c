#include "losses.h"

#include <limits.h>

static bool is_lost(Images asked, Images built, int gpu)
{
    return images_run_on(asked, gpu) && !images_run_on(built, gpu);
}

// Spares the usual rewrite, which only lowers plain targets, a walk through every GPU.
static bool keeps_every_image(Images asked, Images built)
{
    int lowest_ptx = INT_MAX;
    FOR_EACH (Image, image, built)
        if (image->kind == KIND_PTX && image_is_plain(*image) && image->code.number < lowest_ptx)
            lowest_ptx = image->code.number;
    FOR_EACH (Image, image, asked) {
        int number = image->code.number, other = arch_other_name(number);
        if ((number < lowest_ptx || other < lowest_ptx) && !images_contain(built, *image))
            return false;
    }
    return true;
}

const char *losses_gpus(const Plan *plan)
{
    Images asked = plan_output_of(plan, plan->asked), built = plan_output(plan);
    if (keeps_every_image(asked, built))
        return "";
    Numbers gpus = catalog_gpus();
    FOR_EACH (Image, image, asked)
        numbers_insert(&gpus, image->code.number);
    Strings ranges = {0};
    for (size_t first = 0; first < gpus.count; first++) {
        size_t end = first;
        while (end < gpus.count && is_lost(asked, built, gpus.items[end]))
            end++;
        if (end == first)
            continue;
        const char *lowest = arch_capability(gpus.items[first]);
        const char *highest = arch_capability(gpus.items[end - 1]);
        LIST_PUSH(&ranges,
                  end - first == 1
                      ? lowest
                      : text_format("%s%s%s", lowest, end - first == 2 ? ", " : " to ", highest));
        first = end;
    }
    return strings_join(ranges, ", ");
}

static const char *loss_in(const Plan *plan, Replacement replacement)
{
    Image asked = replacement.asked, built = replacement.built;
    // Host code may pick a path by the real GPU while device code was built for a lower one.
    if (built.source.number < asked.source.number)
        return text_format("__CUDA_ARCH__ would be %d0, not %d0", built.source.number,
                           asked.source.number);
    if (asked.source.suffix && !built.source.suffix)
        return text_format("the features of %s would be missing", image_name(asked));
    bool same_chip = arch_same_chip(built.code.number, asked.code.number);
    if (!same_chip && asked.kind != KIND_PTX && plan->mode != MODE_PTX)
        return text_format("there would be no %s code", image_name(asked));
    return NULL;
}

Strings losses_of(const Plan *plan)
{
    Strings losses = {0};
    strings_extend(&losses, plan->losses);
    FOR_EACH (Replacement, replacement, plan->replacements) {
        const char *loss = loss_in(plan, *replacement);
        if (loss)
            strings_add_once(&losses, loss);
    }
    const char *gpus = losses_gpus(plan);
    if (*gpus)
        LIST_PUSH(&losses, text_format("it would not run on %s", gpus));
    return losses;
}
