#include "report/phrase.h"

enum { NAMES_LISTED = 4 };

static const char *list_or_range(Images images)
{
    Strings names = images_names(images);
    if (!images.count || names.count <= NAMES_LISTED)
        return strings_join(names, ", ");
    Image lowest = images.items[0], highest = lowest;
    FOR_EACH (Image, image, images) {
        lowest = image->code.number < lowest.code.number ? *image : lowest;
        highest = image->code.number >= highest.code.number ? *image : highest;
    }
    return text_format("%zu targets from %s to %s", names.count, image_name(lowest),
                       image_name(highest));
}

const char *phrase_images(Images images)
{
    Images binary = {0}, ptx = {0};
    FOR_EACH (Image, image, images)
        LIST_PUSH(image->kind == KIND_PTX ? &ptx : &binary, *image);
    const char *binary_names = list_or_range(binary);
    const char *ptx_names = list_or_range(ptx);
    if (!ptx.count)
        return binary_names;
    if (!binary.count)
        return text_format("%s PTX", ptx_names);
    if (ptx.count == 1 && arch_equal(ptx.items[0].code, binary.items[binary.count - 1].code))
        return text_format("%s + PTX", binary_names);
    return text_format("%s + %s PTX", binary_names, ptx_names);
}

const char *phrase_gpus(Numbers gpus)
{
    Numbers all = catalog_gpus();
    FOR_EACH (int, gpu, gpus)
        numbers_insert(&all, *gpu);
    Strings ranges = {0};
    for (size_t first = 0, end = 0; first < all.count; first = ++end) {
        while (end < all.count && numbers_contain(gpus, all.items[end]))
            end++;
        if (end - first > 2)
            LIST_PUSH(&ranges, text_format("%s to %s", arch_capability(all.items[first]),
                                           arch_capability(all.items[end - 1])));
        for (size_t i = first; end - first <= 2 && i < end; i++)
            LIST_PUSH(&ranges, arch_capability(all.items[i]));
    }
    return strings_join(ranges, ", ");
}

const char *phrase_runs_word(Runs runs)
{
    return runs == RUNS_NATIVELY ? "native" : runs == RUNS_BY_JIT ? "jit" : "no";
}

const char *phrase_locate_failure(const Located *located, const Settings *settings)
{
    const Value *value = &settings->values[SETTING_NVCC];
    if (located->failure == LOCATE_BAD_SETTING)
        return text_format("%s: no nvcc to run at %s", origin_text(value->origin), value->meaning);
    if (located->failure == LOCATE_GONE)
        return text_format("%s stands for %s, which is gone; install that again, or configure the "
                           "build afresh under 'nvcc-shim run'",
                           located->own.directory, located->own.compiler);
    return text_format(
        "no real nvcc in PATH, CUDA_HOME, CUDA_PATH or /usr/local/cuda%s; name one with "
        "NVCC_SHIM_NVCC=/path/to/nvcc, or let 'nvcc-shim run --cuda auto' install one",
        located->failure == LOCATE_ONLY_A_LOOP ? ", only a wrapper that calls the shim again" : "");
}
