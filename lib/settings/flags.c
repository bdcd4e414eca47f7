#include "settings/flags.h"

#include <string.h>

#define GPUS_WORD "gpu="
#define CUDA_WORD "cuda="

// As capabilities, since a bare 12 would be read back as 12.0.
static const char *canonical(const char *meaning)
{
    Strings words = {0}, numbers = strings_sorted(text_split(meaning, " "));
    FOR_EACH (const char *, word, numbers) {
        int number = text_take_number(word);
        strings_add_once(&words, number < 0 ? *word : arch_capability(number));
    }
    return strings_join(words, ",");
}

const char *flags_text(Flags flags)
{
    Strings words = {0};
    if (flags.fit)
        LIST_PUSH(&words, "fit");
    if (flags.only)
        LIST_PUSH(&words, "only");
    const char *cuda = flags.cuda ? setting_read(SETTING_CUDA, flags.cuda, NULL) : NULL;
    if (cuda && !text_equal(cuda, setting_word(CUDA_IS_NONE).text))
        LIST_PUSH(&words, text_format(CUDA_WORD "%s", text_split(cuda, "+, ").items[0]));
    const char *gpus = flags.gpus ? setting_read(SETTING_GPUS, flags.gpus, NULL) : NULL;
    if (gpus)
        LIST_PUSH(&words, text_format(GPUS_WORD "%s", canonical(gpus)));
    return strings_join(words, " ");
}

static const char *value_of(const char *text, const char *word)
{
    const char *value = text_after_marker(text, strlen(text), word);
    return value ? text_copy(value, strcspn(value, " ")) : NULL;
}

Flags flags_parse(const char *text)
{
    if (!text)
        return (Flags){0};
    return (Flags){text_has_word(text, "fit"), text_has_word(text, "only"),
                   value_of(text, GPUS_WORD), value_of(text, CUDA_WORD)};
}

void flags_apply(Flags flags, Settings *settings)
{
    for (SettingId id = 0; flags.fit && id < SETTING_COUNT; id++)
        if (setting_at(id)->under_fit && settings->values[id].origin.type == ORIGIN_DEFAULT)
            settings_set_word(settings, setting_at(id)->under_fit,
                              (Origin){ORIGIN_FLAG, .name = "--fit"});
    if (flags.only)
        settings_set_word(settings, TARGETS_IS_ONLY, (Origin){ORIGIN_FLAG, .name = "--only"});
    if (flags.gpus)
        settings_set(settings, SETTING_GPUS, flags.gpus, (Origin){ORIGIN_FLAG, .name = "--gpu"});
    if (flags.cuda)
        settings_set(settings, SETTING_CUDA, flags.cuda, (Origin){ORIGIN_FLAG, .name = "--cuda"});
}
