// Gives the GPUs that the build is for machine code of their own.
#include "target/rules.h"

static bool has_sass_for(Images images, int gpu)
{
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_SASS && image_runs_on(*image, gpu))
            return true;
    return false;
}

Images rule_cover(Circumstances given, Images images)
{
    Images covered = images_copy(images);
    FOR_EACH (int, gpu, given.gpus) {
        int code = toolkit_number_for(given.toolkit, KIND_SASS, *gpu);
        int source = images_highest_source(images, code);
        if (source && !has_sass_for(covered, *gpu))
            images_add(&covered, order_image(KIND_SASS, arch_plain(code), arch_plain(source)));
    }
    return covered;
}
