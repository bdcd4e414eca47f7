// Writes the images as options, in the forms that every nvcc version takes.
#include "plan_steps.h"

static bool includes_all(Images images, Images some)
{
    FOR_EACH (Image, image, some)
        if (!images_contain(images, *image))
            return false;
    return true;
}

static Images spell_arch_with_codes(Plan *plan, Arch source)
{
    Images covered = {0};
    Strings codes = {0};
    FOR_EACH (Image, image, plan->images)
        if (image->from_arch && arch_equal(image->source, source)) {
            LIST_PUSH(&covered, *image);
            LIST_PUSH(&codes, image_name(*image));
        }
    LIST_PUSH(&plan->target_arguments, text_format("-arch=%s", arch_name(KIND_PTX, source)));
    LIST_PUSH(&plan->target_arguments, text_format("-code=%s", strings_join(codes, ",")));
    return covered;
}

// -dlto and -E depend on -arch staying -arch. Returns the images that it stands for.
static Images spell_arch(Plan *plan)
{
    if (plan->kept_keyword && includes_all(plan->images, plan->keyword_images)) {
        LIST_PUSH(&plan->target_arguments, text_format("-arch=%s", plan->kept_keyword));
        return plan->keyword_images;
    }
    FOR_EACH (Image, image, plan->images) {
        if (!image->from_arch)
            continue;
        Kind kind = image->kind;
        if (plan->lto_compile)
            kind = plan->arch_kind == KIND_PTX ? KIND_PTX : KIND_SASS;
        Images covered = plan_shorthand(plan, kind, image->code);
        if (plan->lto_compile)
            plan->images = covered;
        if (!includes_all(plan->images, covered))
            return spell_arch_with_codes(plan, image->source);
        LIST_PUSH(&plan->target_arguments, text_format("-arch=%s", arch_name(kind, image->code)));
        return covered;
    }
    return (Images){0};
}

void plan_spell(Plan *plan)
{
    Images covered = spell_arch(plan);
    FOR_EACH (Image, image, plan->images) {
        if (images_contain(covered, *image))
            continue;
        LIST_PUSH(&plan->target_arguments, "-gencode");
        LIST_PUSH(
            &plan->target_arguments,
            text_format("arch=%s,code=%s", arch_name(KIND_PTX, image->source), image_name(*image)));
    }
}
