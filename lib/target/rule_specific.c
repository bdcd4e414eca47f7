// Gives a plain target its `a` suffix, once ptxas has refused an instruction that needs it.
#include "target/rules.h"

Images rule_specific(Numbers targets, Images images)
{
    Images changed = {0};
    FOR_EACH (const Image, each, images) {
        Image image = *each;
        if (!image.source.suffix && numbers_contain(targets, image.source.number) &&
            image.code.number == image.source.number)
            image.code.suffix = image.source.suffix = 'a';
        images_add(&changed, image);
    }
    return changed;
}
