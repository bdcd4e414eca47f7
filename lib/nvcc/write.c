#include "nvcc/write.h"

static Images write_arch_with_codes(Strings *options, Images images, Arch source)
{
    Images covered = {0};
    Strings codes = {0};
    FOR_EACH (Image, image, images)
        if (image->is_primary && arch_equal(image->source, source)) {
            LIST_PUSH(&covered, *image);
            LIST_PUSH(&codes, image_name(*image));
        }
    LIST_PUSH(options, text_format("-arch=%s", arch_name(KIND_PTX, source)));
    LIST_PUSH(options, text_format("-code=%s", strings_join(codes, ",")));
    return covered;
}

// -dlto and -E depend on -arch staying -arch. Returns the images that it stands for.
static Images write_arch(Strings *options, const Reading *reading, const Plan *plan)
{
    if (reading->kept_keyword && images_include(plan->images, reading->keyword_images)) {
        LIST_PUSH(options, text_format("-arch=%s", reading->kept_keyword));
        return reading->keyword_images;
    }
    Order order = reading->order;
    order.container = plan->container;
    FOR_EACH (Image, image, plan->images) {
        if (!image->is_primary)
            continue;
        ImageKind kind = image->kind;
        if (order.is_lto_compile)
            kind = reading->arch_kind == KIND_PTX ? KIND_PTX : KIND_SASS;
        Images covered = order_whole_target(&order, kind, image->code);
        if (!images_include(plan->images, covered))
            return write_arch_with_codes(options, plan->images, image->source);
        LIST_PUSH(options, text_format("-arch=%s", arch_name(kind, image->code)));
        return covered;
    }
    return (Images){0};
}

Strings write_targets(const Reading *reading, const Plan *plan)
{
    Strings options = {0};
    Images covered = write_arch(&options, reading, plan);
    FOR_EACH (Image, image, plan->images) {
        if (images_contain(covered, *image))
            continue;
        LIST_PUSH(&options, "-gencode");
        LIST_PUSH(&options, text_format("arch=%s,code=%s", arch_name(KIND_PTX, image->source),
                                        image_name(*image)));
    }
    return options;
}

Edits write_edits(const Request *request, const Reading *reading, const Plan *plan)
{
    Edits edits = {0};
    Strings words = {0};
    if (plan->container != reading->order.container) {
        edits_remove_all(&edits, request->others, OPTION_CUBIN);
        LIST_PUSH(&words, "--fatbin");
        if (!request_option(request, OPTION_OUTPUT))
            strings_extend(&words, STRINGS("-o", request_default_output(
                                                     request, request->inputs.items[0], "cubin")));
    }
    strings_extend(&words, write_targets(reading, plan));
    const Option *place = request_option(request, OPTION_ARCH);
    FOR_EACH (const Option, option, request->targets) {
        place = place ? place : option;
        edits_replace(&edits, option, option == place ? words : (Strings){0});
    }
    if (!place)
        edits_append(&edits, words);
    return edits;
}
