#include "target/arch.h"

#include <ctype.h>
#include <string.h>

Arch arch_plain(int number)
{
    return (Arch){.number = number};
}

bool arch_equal(Arch left, Arch right)
{
    return left.number == right.number && left.suffix == right.suffix;
}

bool arch_is_tegra(int number)
{
    static const int tegra[] = {32, 53, 62, 72, 87, 88, 101, 110};
    for (size_t i = 0; i < COUNT_OF(tegra); i++)
        if (tegra[i] == number)
            return true;
    return false;
}

int arch_other_name(int number)
{
    return number == 101 ? 110 : number == 110 ? 101 : number;
}

bool arch_same_chip(int left, int right)
{
    return left == right || arch_other_name(left) == right;
}

bool arch_is_below(Arch lower, Arch higher)
{
    return lower.number < higher.number && !arch_same_chip(lower.number, higher.number);
}

const char *arch_prefix(ImageKind kind)
{
    static const char prefixes[][9] = {
        [KIND_SASS] = "sm_", [KIND_PTX] = "compute_", [KIND_LTO] = "lto_"};
    return prefixes[kind];
}

const char *arch_name(ImageKind kind, Arch arch)
{
    // Not printf: a rewrite names dozens of targets, and this was most of its time.
    char name[24] = "", *at = name + sizeof name - 2;
    *at = arch.suffix;
    unsigned rest = (unsigned)arch.number;
    do
        *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    const char *prefix = arch_prefix(kind);
    for (size_t i = strlen(prefix); i--;)
        *--at = prefix[i];
    return text_copy(at, strlen(at));
}

const char *arch_capability(int number)
{
    return text_format("%d.%d", number / 10, number % 10);
}

bool arch_parse_number(const char *text, Arch *arch)
{
    int number = text_take_number(&text);
    if (number > 0 && *text == '.' && isdigit((unsigned char)text[1])) {
        number = number * 10 + (text[1] - '0');
        text += 2;
    }
    *arch = arch_plain(number);
    if (islower((unsigned char)*text))
        arch->suffix = *text++;
    return number >= ARCH_LOWEST && !*text;
}

bool arch_parse_name(const char *name, ImageKind *kind, Arch *arch)
{
    for (ImageKind candidate = KIND_SASS; candidate <= KIND_LTO; candidate++) {
        const char *number = text_after(name, arch_prefix(candidate));
        if (number) {
            *kind = candidate;
            return *number != '0' && !strchr(number, '.') && arch_parse_number(number, arch);
        }
    }
    return false;
}

bool numbers_contain(Numbers numbers, int number)
{
    FOR_EACH (int, item, numbers)
        if (*item == number)
            return true;
    return false;
}

void numbers_insert(Numbers *numbers, int number)
{
    bool is_highest = !numbers->count || numbers->items[numbers->count - 1] < number;
    if (!is_highest && numbers_contain(*numbers, number))
        return;
    LIST_PUSH(numbers, number);
    for (int *at = numbers->items + numbers->count - 1; at > numbers->items && at[-1] > number;) {
        *at = at[-1];
        *--at = number;
    }
}

bool archs_contain(Archs archs, Arch arch)
{
    FOR_EACH (Arch, item, archs)
        if (arch_equal(*item, arch))
            return true;
    return false;
}

// Features nest: plain, then f, then a.
static int rank_of(Arch arch)
{
    return arch.number * 3 + (arch.suffix == 'a' ? 2 : arch.suffix == 'f');
}

void archs_insert(Archs *archs, Arch arch)
{
    if (archs_contain(*archs, arch))
        return;
    LIST_PUSH(archs, arch);
    for (Arch *at = archs->items + archs->count - 1;
         at > archs->items && rank_of(at[-1]) > rank_of(arch);) {
        *at = at[-1];
        *--at = arch;
    }
}

Image image_ptx(Arch source)
{
    return (Image){.kind = KIND_PTX, .code = source, .source = source};
}

const char *image_name(Image image)
{
    return arch_name(image.kind, image.code);
}

bool image_is_plain(Image image)
{
    // A suffixed source only ever yields suffixed code.
    return !image.code.suffix;
}

static Image *find_image(Images images, Image image)
{
    FOR_EACH (Image, other, images)
        if (other->kind == image.kind && arch_equal(other->code, image.code) &&
            arch_equal(other->source, image.source))
            return other;
    return NULL;
}

bool images_contain(Images images, Image image)
{
    return find_image(images, image) != NULL;
}

bool images_include(Images images, Images some)
{
    FOR_EACH (Image, image, some)
        if (!images_contain(images, *image))
            return false;
    return true;
}

void images_add(Images *images, Image image)
{
    Image *same = find_image(*images, image);
    if (same)
        same->is_primary |= image.is_primary;
    else
        LIST_PUSH(images, image);
}

Images images_copy(Images images)
{
    Images copy = {0};
    FOR_EACH (Image, image, images)
        LIST_PUSH(&copy, *image);
    return copy;
}

int images_highest_source(Images images, int limit)
{
    int highest = 0;
    FOR_EACH (Image, image, images)
        if (!image->source.suffix && image->source.number <= limit)
            highest = image->source.number > highest ? image->source.number : highest;
    return highest;
}

Strings images_names(Images images)
{
    static const ImageKind order[] = {KIND_SASS, KIND_LTO, KIND_PTX};
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        FOR_EACH (Image, image, images)
            if (image->kind == order[i])
                strings_add_once(&names, image_name(*image));
    return names;
}

static bool in_family(int code, int gpu)
{
    return code / 10 == gpu / 10 && code <= gpu && !arch_is_tegra(code) && !arch_is_tegra(gpu);
}

static bool fits(Image image, int gpu)
{
    int code = image.code.number;
    if (arch_same_chip(code, gpu))
        return true;
    if (image_is_plain(image))
        return image.kind == KIND_PTX ? code < gpu : in_family(code, gpu);
    return image.code.suffix == 'f' && in_family(code, gpu);
}

Runs image_runs_on(Image image, int gpu)
{
    if (!fits(image, gpu))
        return RUNS_NOT;
    // An LTO link for this GPU makes SASS of LTO IR; the driver itself cannot use it.
    return image.kind == KIND_PTX ? RUNS_BY_JIT : RUNS_NATIVELY;
}

Runs images_run_on(Images images, int gpu)
{
    Runs best = RUNS_NOT;
    FOR_EACH (Image, image, images) {
        Runs runs = image_runs_on(*image, gpu);
        best = runs > best ? runs : best;
    }
    return best;
}

const Image *images_loaded_by(Images images, int gpu)
{
    const Image *loaded = NULL;
    Runs best = images_run_on(images, gpu);
    FOR_EACH (const Image, image, images)
        if (best && image_runs_on(*image, gpu) == best &&
            (!loaded || rank_of(image->code) > rank_of(loaded->code)))
            loaded = image;
    return loaded;
}
