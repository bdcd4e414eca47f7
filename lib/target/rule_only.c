// Drops every image that none of the GPUs would load.
#include "target/rules.h"

// A driver takes the newest SASS that fits, and else compiles the newest PTX. An LTO link likewise.
static int newest_that_fits(Images images, ImageKind kind, int gpu)
{
    int newest = 0;
    FOR_EACH (Image, image, images)
        if (image->kind == kind && image_runs_on(*image, gpu) && image->code.number > newest)
            newest = image->code.number;
    return newest;
}

// LTO IR serves a link for any later GPU.
static Images as_linkable(Images images)
{
    Images linkable = {0};
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_LTO)
            LIST_PUSH(&linkable, image_ptx(image->code));
    return linkable;
}

// Of plain and suffixed code for one number both stay, since drivers differ in which they prefer.
static bool is_loaded(Images images, Image image, int gpu)
{
    if (image.kind == KIND_LTO && image_runs_on(image_ptx(image.code), gpu) &&
        image.code.number == newest_that_fits(as_linkable(images), KIND_PTX, gpu))
        return true;
    if (image.kind == KIND_PTX && newest_that_fits(images, KIND_SASS, gpu))
        return false;
    return image_runs_on(image, gpu) &&
           image.code.number == newest_that_fits(images, image.kind, gpu);
}

// An assembler makes the GPU's code beside the nearest SASS, so that must stay.
static bool is_assembled_from(Circumstances given, Images images, Image image, int gpu)
{
    return given.has_assembler && image.kind == KIND_SASS && image_is_plain(image) &&
           !newest_that_fits(images, KIND_SASS, gpu) &&
           !toolkit_number_for(given.toolkit, KIND_SASS, gpu) &&
           image.code.number == toolkit_substitute(given.toolkit, KIND_SASS, gpu) &&
           image.code.number < gpu;
}

Images rule_only(Circumstances given, Images images)
{
    if (!given.gpus.count)
        return images;
    Images kept = {0};
    FOR_EACH (Image, image, images)
        FOR_EACH (int, gpu, given.gpus)
            if (is_loaded(images, *image, *gpu) || is_assembled_from(given, images, *image, *gpu))
                images_add(&kept, *image);
    // A file that serves none of them must still define its symbols.
    if (!kept.count)
        images_add(&kept, images.items[0]);
    return kept;
}
