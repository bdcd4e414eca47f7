#include "settings/setting.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "settings/cuda_request.h"
#include "target/arch.h"

#include <ctype.h>
#include <string.h>

enum { TIMEOUT_LIMIT = 3600 };

static const Setting table[SETTING_COUNT] = {
    [SETTING_NVCC] = {"nvcc", "auto", .under_fit = NVCC_IS_BEST, .form = FORM_PROGRAM,
                      .values = "auto, best or a path", .summary = "the real compiler"},
    [SETTING_CUDA] =
        {"cuda", "none", .on = CUDA_IS_AUTO, .off = CUDA_IS_NONE, .form = FORM_RELEASE,
         .values = "none, auto or a release such as 12.8, and perhaps libraries as in 12.8+curand",
         .summary = "the CUDA release to use, installed if need be", .leaves_output_alone = true},
    [SETTING_MODE] = {"mode", "rewrite", .on = MODE_IS_REWRITE, .off = MODE_IS_OFF,
                      .values = "rewrite, strict or off",
                      .summary = "strict refuses a rewrite that loses something"},
    [SETTING_GPUS] = {"gpus", "auto", .off = GPUS_IS_NONE, .form = FORM_TARGETS,
                      .values = "auto, none or a list such as 8.9,9.0",
                      .summary = "the GPUs to build for"},
    [SETTING_TARGETS] = {"targets", "keep", .off = TARGETS_IS_KEEP, .under_fit = TARGETS_IS_COVER,
                         .values = "keep, cover or only",
                         .summary = "cover adds code for the GPUs; only drops the rest"},
    [SETTING_COMPAT] = {"compat", "off", .on = COMPAT_IS_ON, .off = COMPAT_IS_OFF,
                        .under_fit = COMPAT_IS_ON, .values = "on or off",
                        .summary = "repair what old projects need besides targets"},
    [SETTING_MAX_ARCH] = {"max_arch", "none", .off = MAX_ARCH_IS_NONE, .form = FORM_TARGET,
                          .values = "none or a target such as 8.6",
                          .summary = "treat the toolkit as ending here"},
    [SETTING_CUBIN] = {"cubin", "fatbin", .values = "fatbin or keep",
                       .summary = "what to write for a cubin that could not load"},
    [SETTING_ASSEMBLER] = {"assembler", "none", .on = ASSEMBLER_IS_AUTO, .off = ASSEMBLER_IS_NONE,
                           .under_fit = ASSEMBLER_IS_AUTO, .form = FORM_PROGRAM,
                           .values = "none, auto or a path",
                           .summary = "a newer ptxas, for native code"},
    // ccache replays stderr, so this one counts as output.
    [SETTING_QUIET] = {"quiet", "false", .on = QUIET_IS_TRUE, .off = QUIET_IS_FALSE,
                       .values = "true or false", .summary = "print no notice of a rewrite"},
    [SETTING_LOG] = {"log", "none", .off = LOG_IS_NONE, .form = FORM_PATH,
                     .values = "none or a path", .summary = "append one JSON line for each rewrite",
                     .leaves_output_alone = true},
    [SETTING_TIMEOUT] = {"timeout", "10", .form = FORM_SECONDS, .values = "seconds from 1 to 3600",
                         .summary = "how long a probe of nvcc or the driver may take",
                         .leaves_output_alone = true},
};

static const WordOfSetting words[WORD_COUNT] = {
    [NVCC_IS_AUTO] = {SETTING_NVCC, "auto"},
    [NVCC_IS_BEST] = {SETTING_NVCC, "best"},
    [CUDA_IS_NONE] = {SETTING_CUDA, "none"},
    [CUDA_IS_AUTO] = {SETTING_CUDA, "auto"},
    [MODE_IS_REWRITE] = {SETTING_MODE, "rewrite"},
    [MODE_IS_STRICT] = {SETTING_MODE, "strict"},
    [MODE_IS_OFF] = {SETTING_MODE, "off"},
    [GPUS_IS_AUTO] = {SETTING_GPUS, "auto"},
    [GPUS_IS_NONE] = {SETTING_GPUS, "none"},
    [TARGETS_IS_KEEP] = {SETTING_TARGETS, "keep"},
    [TARGETS_IS_COVER] = {SETTING_TARGETS, "cover"},
    [TARGETS_IS_ONLY] = {SETTING_TARGETS, "only"},
    [COMPAT_IS_ON] = {SETTING_COMPAT, "on"},
    [COMPAT_IS_OFF] = {SETTING_COMPAT, "off"},
    [MAX_ARCH_IS_NONE] = {SETTING_MAX_ARCH, "none"},
    [CUBIN_IS_FATBIN] = {SETTING_CUBIN, "fatbin"},
    [CUBIN_IS_KEEP] = {SETTING_CUBIN, "keep"},
    [ASSEMBLER_IS_NONE] = {SETTING_ASSEMBLER, "none"},
    [ASSEMBLER_IS_AUTO] = {SETTING_ASSEMBLER, "auto"},
    [QUIET_IS_TRUE] = {SETTING_QUIET, "true"},
    [QUIET_IS_FALSE] = {SETTING_QUIET, "false"},
    [LOG_IS_NONE] = {SETTING_LOG, "none"},
};

WordOfSetting setting_word(SettingWord word)
{
    return words[word];
}

bool setting_has_word(SettingId id, const char *text)
{
    for (SettingWord word = NO_WORD + 1; word < WORD_COUNT; word++)
        if (words[word].setting == id && text_equal(words[word].text, text))
            return true;
    return false;
}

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

// No shell has seen a value in a file, so "~/" and "$NAME" at its start are expanded here.
static const char *expand(const char *value)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789";
    if (*value != '~' && *value != '$')
        return value;
    const char *name = value + 1 + (text_after(value, "${") != NULL);
    size_t length = *value == '$' ? strspn(name, letters) : 0;
    const char *start = environment_or(*value == '$' ? text_copy(name, length) : "HOME", NULL);
    const char *rest = name + length + (name[length] == '}');
    return start && (!*rest || *rest == '/') ? text_format("%s%s", start, rest) : NULL;
}

static const char *read_path(const char *value, const char *directory)
{
    value = expand(value);
    return !value || *value == '/' ? value
                                   : fs_absolute(directory ? path_join(directory, value) : value);
}

static const char *read_target(const char *word)
{
    const char *digits = text_after(word, "sm_");
    const char *rest = word;
    int major = text_take_number(&rest);
    Arch arch;
    // 12 is 12.0. A GPU of 2009 is written 1.2 or sm_12.
    if (major > 1 && major <= ARCH_HIGHEST / 10 && !*rest)
        return text_format("%d0", major);
    if (!arch_parse_number(digits ? digits : word, &arch) || arch.suffix ||
        arch.number > ARCH_HIGHEST)
        return NULL;
    return text_format("%d", arch.number);
}

static const char *read_targets_list(const char *list)
{
    Strings targets = text_split(list, ",; \t");
    FOR_EACH (const char *, word, targets) {
        *word = read_target(*word);
        if (!*word)
            return NULL;
    }
    return targets.count ? strings_join(targets, " ") : NULL;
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
    if (setting_has_word(id, word))
        return word;
    // These are never the name of a file. Where a setting has no use for them, they are mistakes.
    if (text_has_word("on true yes 1", word) && table[id].form != FORM_SECONDS)
        return words[table[id].on].text;
    if (text_has_word("off false no 0 none", word))
        return words[table[id].off].text;
    switch (table[id].form) {
    case FORM_PROGRAM:
        // A bare name is looked up in PATH when it is needed.
        return strpbrk(value, "/$") ? read_path(value, directory) : value;
    case FORM_PATH:
        return read_path(value, directory);
    case FORM_TARGET:
        return read_target(word);
    case FORM_TARGETS:
        return read_targets_list(word);
    case FORM_SECONDS:
        return read_seconds(value);
    case FORM_RELEASE:
        return cuda_request_parse(word, &(CudaRequest){0}) ? word : NULL;
    default:
        return NULL;
    }
}

const char *setting_complaint(SettingId id, const char *value)
{
    const char *hint = *value == '$' || *value == '~' ? "; that start cannot be expanded" : "";
    if (table[id].form == FORM_RELEASE && strchr(value, '+'))
        hint = text_format("; the libraries are %s",
                           strings_join(cuda_library_names(cuda_library_all()), ", "));
    return text_format("is '%s', but must be %s%s", value, table[id].values, hint);
}
