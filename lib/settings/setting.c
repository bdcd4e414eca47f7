#include "settings/setting.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "target/arch.h"

#include <ctype.h>
#include <string.h>

enum { TIMEOUT_LIMIT = 3600 };

static const Setting table[SETTING_COUNT] = {
    [SETTING_NVCC] = {"nvcc", "auto", .words = "auto", .form = FORM_PROGRAM,
                      .values = "auto or a path", .summary = "the real compiler"},
    [SETTING_MODE] = {"mode", "rewrite", .words = "rewrite strict off",
                      .values = "rewrite, strict or off",
                      .summary = "strict refuses a rewrite that loses something"},
    [SETTING_GPUS] = {"gpus", "auto", .words = "auto none", .form = FORM_TARGETS,
                      .values = "auto, none or a list such as 8.9,9.0",
                      .summary = "the GPUs to build for"},
    [SETTING_MAX_ARCH] = {"max_arch", "none", .words = "none", .form = FORM_TARGET,
                          .values = "none or a target such as 8.6",
                          .summary = "treat the toolkit as ending here"},
    [SETTING_CUBIN] = {"cubin", "fatbin", .words = "fatbin keep", .values = "fatbin or keep",
                       .summary = "what to write for a cubin that could not load"},
    [SETTING_ASSEMBLER] = {"assembler", "none", .words = "none auto", .form = FORM_PROGRAM,
                           .values = "none, auto or a path",
                           .summary = "a newer ptxas, for native code"},
    // ccache replays stderr, so this one counts as output.
    [SETTING_QUIET] = {"quiet", "false", .words = "true false", .on = "true", .off = "false",
                       .values = "true or false", .summary = "print no notice of a rewrite"},
    [SETTING_LOG] = {"log", "none", .words = "none", .form = FORM_PATH, .values = "none or a path",
                     .summary = "append one JSON line for each rewrite",
                     .leaves_output_alone = true},
    [SETTING_TIMEOUT] = {"timeout", "10", .words = "", .form = FORM_SECONDS,
                         .values = "seconds from 1 to 3600",
                         .summary = "how long a probe of nvcc or the driver may take",
                         .leaves_output_alone = true},
};

const Setting *setting_at(SettingId id)
{
    return &table[id];
}

const char *setting_variable(SettingId id)
{
    char *name = text_format(VARIABLE_PREFIX "%s", table[id].key);
    for (char *at = name; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return name;
}

SettingId setting_nearest(const char *key)
{
    SettingId nearest = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (text_equal(key, table[id].key))
            return id;
    for (SettingId id = 1; id < SETTING_COUNT; id++)
        if (text_distance(key, table[id].key) < text_distance(key, table[nearest].key))
            nearest = id;
    return nearest;
}

static const char *read_path(const char *value, const char *directory)
{
    if (text_after(value, "~/"))
        return path_join(environment_or("HOME", "~"), value + 2);
    return *value == '/' ? value : fs_absolute(directory ? path_join(directory, value) : value);
}

static const char *read_target(const char *word)
{
    const char *digits = text_after(word, "sm_");
    Arch arch;
    if (!arch_parse_number(digits ? digits : word, &arch) || arch.suffix ||
        arch.number > ARCH_HIGHEST)
        return NULL;
    return text_format("%d", arch.number);
}

static const char *read_targets_list(const char *list)
{
    Strings words = text_split(list, ",; \t");
    FOR_EACH (const char *, word, words) {
        *word = read_target(*word);
        if (!*word)
            return NULL;
    }
    return words.count ? strings_join(words, " ") : NULL;
}

static const char *read_seconds(const char *value)
{
    const char *rest = value;
    int seconds = text_take_number(&rest);
    return !*rest && seconds > 0 && seconds <= TIMEOUT_LIMIT ? value : NULL;
}

const char *setting_read(SettingId id, const char *value, const char *directory)
{
    const char *word = text_lower(value);
    if (text_has_word(table[id].words, word))
        return word;
    if (table[id].on && text_has_word("on true yes 1", word))
        return table[id].on;
    if (table[id].off && text_has_word("off false no 0", word))
        return table[id].off;
    switch (table[id].form) {
    case FORM_PROGRAM:
        // A bare name is looked up in PATH when it is needed.
        return strchr(value, '/') ? read_path(value, directory) : value;
    case FORM_PATH:
        return read_path(value, directory);
    case FORM_TARGET:
        return read_target(word);
    case FORM_TARGETS:
        return read_targets_list(word);
    case FORM_SECONDS:
        return read_seconds(value);
    default:
        return NULL;
    }
}
