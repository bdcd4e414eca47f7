#include "target/order.h"

static Arch virtual_arch(Arch arch)
{
    return arch.number == 21 ? arch_plain(20) : arch;
}

Image order_image(ImageKind kind, Arch code, Arch source)
{
    if (source.suffix == 'f' && !code.suffix && kind != KIND_PTX)
        code.suffix = 'f';
    return (Image){.kind = kind,
                   .code = kind == KIND_SASS ? code : virtual_arch(code),
                   .source = virtual_arch(source)};
}

Images order_whole_target(const Order *order, ImageKind kind, Arch arch)
{
    Images images = {0};
    Arch plain = arch_plain(arch.number);
    images_add(&images, order_image(order->is_lto_compile ? KIND_LTO : kind, arch, arch));
    if (order->container != CONTAINER_FATBIN)
        return images;
    if (kind != KIND_LTO) {
        images_add(&images, order_image(KIND_PTX, arch, arch));
        images_add(&images, order_image(KIND_PTX, plain, plain));
    }
    if (order->is_lto_compile || kind == KIND_LTO)
        images_add(&images, order_image(KIND_LTO, plain, plain));
    return images;
}

Images container_contents(Container container, Images images)
{
    if (container != CONTAINER_PTX)
        return images;
    Images ptx = {0};
    FOR_EACH (Image, image, images)
        images_add(&ptx, image_ptx(image->source));
    return ptx;
}

Obstacle container_obstacle(Container container, Images images)
{
    if (container == CONTAINER_FATBIN || container == CONTAINER_LINKED_CUBIN)
        return OBSTACLE_NONE;
    Images contents = container_contents(container, images);
    if (contents.count > 1)
        return OBSTACLE_SEVERAL_TARGETS;
    if (container == CONTAINER_CUBIN && contents.count && contents.items[0].kind != KIND_SASS)
        return OBSTACLE_CUBIN_WITHOUT_SASS;
    return OBSTACLE_NONE;
}

bool image_is_possible(Image image)
{
    Arch source = image.source, code = image.code;
    if (image.kind != KIND_PTX && !source.suffix)
        return source.number <= code.number;
    if (source.suffix == 'f' &&
        (image.kind == KIND_SASS || (image.kind == KIND_LTO && code.suffix == 'f')))
        return source.number <= code.number && image_runs_on(image_ptx(source), code.number);
    return arch_equal(source, code);
}

// To nvcc, sm_100 and sm_100f are one target; sm_100a is another. LTO IR may repeat.
bool images_collide(Image left, Image right)
{
    return left.kind == KIND_SASS && right.kind == KIND_SASS &&
           left.code.number == right.code.number &&
           (left.code.suffix == 'a') == (right.code.suffix == 'a') &&
           (left.source.suffix == 'f') != (right.source.suffix == 'f');
}

bool images_have_collision(Images images)
{
    FOR_EACH (Image, left, images)
        FOR_EACH (Image, right, images)
            if (images_collide(*left, *right))
                return true;
    return false;
}
