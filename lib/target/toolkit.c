#include "target/toolkit.h"

#include "base/version.h"

#include <string.h>

Toolkit toolkit_from_release(const Release *release)
{
    return (Toolkit){.version = version_parse(release->version),
                     .full_version = release->version,
                     .names = catalog_names(release)};
}

const char *toolkit_title(const Toolkit *toolkit)
{
    return toolkit->version ? text_format("CUDA %s", version_text(toolkit->version)) : "this nvcc";
}

Numbers toolkit_numbers(const Toolkit *toolkit)
{
    Numbers numbers = {0};
    for (const char *at = toolkit->names; (at = strstr(at, "sm_"));) {
        at += strlen("sm_");
        int number = text_take_number(&at);
        if (number >= ARCH_LOWEST && number <= ARCH_HIGHEST && (*at == ' ' || !*at))
            numbers_insert(&numbers, number);
    }
    return numbers;
}

Toolkit toolkit_between(const Toolkit *toolkit, int lowest, int highest)
{
    Toolkit capped = *toolkit;
    Numbers numbers = lowest || highest ? toolkit_numbers(toolkit) : (Numbers){0};
    highest = highest ? highest : ARCH_HIGHEST;
    if (!numbers.count ||
        (numbers.items[0] >= lowest && numbers.items[numbers.count - 1] <= highest))
        return capped;
    Strings kept = {0}, names = text_split(toolkit->names, " ");
    FOR_EACH (const char *, name, names) {
        ImageKind kind;
        Arch arch;
        // `all` and `all-major` would reach past the limit.
        if (arch_parse_name(*name, &kind, &arch) ? arch.number >= lowest && arch.number <= highest
                                                 : !text_after(*name, "all"))
            LIST_PUSH(&kept, *name);
    }
    capped.names = strings_join(kept, " ");
    return capped;
}

bool toolkit_has_name(const Toolkit *toolkit, const char *name)
{
    return text_has_word(toolkit->names, name);
}

bool toolkit_has(const Toolkit *toolkit, ImageKind kind, Arch arch)
{
    return toolkit_has_name(toolkit, arch_name(kind, arch));
}

int toolkit_number_for(const Toolkit *toolkit, ImageKind kind, int gpu)
{
    if (toolkit_has(toolkit, kind, arch_plain(gpu)))
        return gpu;
    int other = arch_other_name(gpu);
    return other != gpu && toolkit_has(toolkit, kind, arch_plain(other)) ? other : 0;
}

int toolkit_substitute(const Toolkit *toolkit, ImageKind kind, int number)
{
    Numbers numbers = toolkit_numbers(toolkit);
    for (size_t i = numbers.count; i-- > 1;) {
        int candidate = numbers.items[i];
        if (candidate <= number && !arch_is_tegra(candidate) &&
            toolkit_has(toolkit, kind, arch_plain(candidate)))
            return candidate;
    }
    return numbers.count ? numbers.items[0] : number;
}

int toolkit_default(const Toolkit *toolkit)
{
    const char *initial = catalog_nearest(toolkit->version)->initial;
    return toolkit_substitute(toolkit, KIND_SASS, text_take_number(&initial));
}

bool toolkit_has_quirk(const Toolkit *toolkit, Quirk quirk)
{
    return catalog_has_quirk(toolkit->version, quirk);
}

static bool is_from_earlier_major(Image image)
{
    return image.source.number / 10 < image.code.number / 10;
}

bool toolkit_refuses_family_code(const Toolkit *toolkit, Image image)
{
    return image.code.suffix == 'f' && !image.source.suffix && is_from_earlier_major(image) &&
           toolkit_has_quirk(toolkit, QUIRK_FAMILY_NEEDS_OWN_MAJOR) &&
           toolkit_has(toolkit, image.kind, image.code);
}

bool toolkit_leaves_to_ptxas(const Toolkit *toolkit, Image image)
{
    if (image.kind == KIND_PTX || image.code.suffix != 'a' ||
        image.source.number > image.code.number)
        return false;
    if (image.source.suffix == 'a')
        return true;
    // compute_101f is refused with any code but its own.
    return image.kind == KIND_SASS && image.source.number != 101 && is_from_earlier_major(image) &&
           toolkit_has_quirk(toolkit, QUIRK_PTXAS_CHECKS_FAMILY);
}
