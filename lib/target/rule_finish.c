// Rounds off a rewritten command: each target once, and PTX for the GPUs to come.
#include "target/rules.h"

// Features nest: plain, then f, then a.
static int suffix_rank(Arch arch)
{
    return arch.suffix == 'a' ? 2 : arch.suffix == 'f';
}

static bool has_more_features(Arch left, Arch right)
{
    if (suffix_rank(left) != suffix_rank(right))
        return suffix_rank(left) > suffix_rank(right);
    return left.number > right.number;
}

static bool supersedes(Image winner, Image loser)
{
    bool same = winner.kind == loser.kind && arch_equal(winner.code, loser.code);
    return (same || images_collide(winner, loser)) &&
           has_more_features(winner.source, loser.source);
}

static Images merge_duplicates(Container container, Images images)
{
    Images merged = {0};
    FOR_EACH (Image, image, images) {
        Image best = *image;
        FOR_EACH (Image, other, images)
            if (supersedes(*other, best))
                best = *other;
        best.is_primary = image->is_primary;
        images_add(&merged, best);
        if (image_is_plain(*image) && !image_is_plain(best) && container == CONTAINER_FATBIN)
            images_add(&merged, image_ptx(image->source));
    }
    return merged;
}

static bool lacks_plain_ptx(Images images)
{
    bool has_plain = false;
    FOR_EACH (Image, image, images) {
        if (image_is_plain(*image) && image->kind == KIND_PTX)
            return false;
        has_plain |= image_is_plain(*image);
    }
    return has_plain;
}

Images rule_finish(Circumstances given, Images images)
{
    images = merge_duplicates(given.container, images);
    if (given.container == CONTAINER_FATBIN && lacks_plain_ptx(images))
        images_add(&images, image_ptx(arch_plain(images_highest_source(images, ARCH_HIGHEST))));
    return images;
}
