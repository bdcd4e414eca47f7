#include "nvcc/packing.h"

#include "base/pattern.h"
#include "target/gpus.h"

// Whether `word` is such an option. One that the toolkit lacks is nvcc's to refuse.
static bool take(Packing *packing, const char *word, int version)
{
    int driver = 0;
    if (pattern_any_matches("-*compress-mode=size -*compress-mode=balance", word))
        driver = catalog_has_quirk(version, QUIRK_NO_COMPRESS_MODE) ? 0 : DRIVER_FOR_ZSTD;
    else if (text_has_word("-concat --concat", word))
        driver = catalog_has_quirk(version, QUIRK_NO_CONCAT) ? 0 : DRIVER_FOR_CONCAT;
    if (driver > packing->oldest_driver) {
        packing->oldest_driver = driver;
        packing->option = word;
    }
    return driver;
}

static void take_from_list(Packing *packing, const Option *option, int version)
{
    Strings kept = {0}, items = text_split(option->value, ", ");
    FOR_EACH (const char *, item, items)
        if (!take(packing, *item, version))
            LIST_PUSH(&kept, *item);
    if (kept.count < items.count)
        edits_replace(&packing->removal, option,
                      kept.count ? STRINGS("-Xfatbin", strings_join(kept, ",")) : (Strings){0});
}

Packing packing_of(const Request *request, int toolkit_version)
{
    Packing packing = {0};
    if (request->mode != MODE_BUILD || request->broken)
        return packing;
    FOR_EACH (const Option, option, request->others) {
        if (option->meaning == OPTION_FOR_FATBINARY)
            take_from_list(&packing, option, toolkit_version);
        else if (option->meaning == OPTION_HARMLESS &&
                 take(&packing, strings_join(request_words(request, option), "="), toolkit_version))
            edits_replace(&packing.removal, option, (Strings){0});
    }
    return request_option(request, OPTION_NO_COMPRESSION) ? (Packing){0} : packing;
}
