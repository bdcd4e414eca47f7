#include "target/losses.h"

#include <limits.h>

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

Numbers losses_gpus(Images asked, Images built)
{
    Numbers lost = {0};
    if (keeps_every_image(asked, built))
        return lost;
    Numbers gpus = catalog_gpus();
    FOR_EACH (Image, image, asked)
        numbers_insert(&gpus, image->code.number);
    FOR_EACH (int, gpu, gpus)
        if (images_run_on(asked, *gpu) && !images_run_on(built, *gpu))
            LIST_PUSH(&lost, *gpu);
    return lost;
}

Loss losses_in(const Plan *plan, Replacement replacement)
{
    Image asked = replacement.asked, built = replacement.built;
    if (replacement.is_dropped)
        return LOSS_DROPPED;
    if (built.source.number < asked.source.number)
        return LOSS_LOWER_ARCH;
    if (asked.source.suffix && !built.source.suffix)
        return LOSS_FEATURES;
    bool is_machine_code = asked.kind != KIND_PTX && plan->container != CONTAINER_PTX;
    return is_machine_code && !arch_same_chip(built.code.number, asked.code.number)
               ? LOSS_MACHINE_CODE
               : LOSS_NONE;
}
