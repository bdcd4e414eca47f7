#include "settings.h"

#include "config_file.h"
#include "environment.h"
#include "path.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define VARIABLE_PREFIX "NVCC_SHIM_"
#define CONFIG_VARIABLE VARIABLE_PREFIX "CONFIG"

enum { TIMEOUT_LIMIT = 3600, TYPO_DISTANCE = 2 };

extern char **environ;

static bool is(const char *value, const char *word)
{
    return strcasecmp(value, word) == 0;
}

static const char *read_path(const char *value, const char *directory)
{
    if (text_after(value, "~/"))
        return path_join(environment_or("HOME", "~"), value + 2);
    return *value == '/' ? value : path_absolute(directory ? path_join(directory, value) : value);
}

// A bare name is looked up in PATH when it is needed.
static const char *read_program(const char *value, const char *directory)
{
    return strchr(value, '/') ? read_path(value, directory) : value;
}

static bool read_target(const char *value, int *number)
{
    const char *lower = text_lower(value), *digits = text_after(lower, "sm_");
    Arch arch;
    bool valid = arch_parse_number(digits ? digits : lower, &arch);
    *number = arch.number;
    return valid && !arch.suffix && arch.number <= ARCH_HIGHEST;
}

static bool parse_nvcc(Settings *settings, const char *value, const char *directory)
{
    settings->nvcc = is(value, "auto") ? NULL : read_program(value, directory);
    return true;
}

static bool parse_mode(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->mode = is(value, "strict") ? SHIM_STRICT : is(value, "off") ? SHIM_OFF : SHIM_REWRITE;
    return settings->mode != SHIM_REWRITE || is(value, "rewrite");
}

static bool parse_gpus(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->detect_gpus = is(value, "auto");
    settings->gpus = (Numbers){0};
    if (settings->detect_gpus || is(value, "none"))
        return true;
    Strings targets = text_split(value, ",; \t");
    FOR_EACH (const char *, target, targets) {
        int number;
        if (!read_target(*target, &number))
            return false;
        numbers_insert(&settings->gpus, number);
    }
    return targets.count;
}

static bool parse_max_arch(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->max_arch = 0;
    return is(value, "none") || read_target(value, &settings->max_arch);
}

static bool parse_cubin(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->keep_cubin = is(value, "keep");
    return settings->keep_cubin || is(value, "fatbin");
}

static bool parse_assembler(Settings *settings, const char *value, const char *directory)
{
    settings->assembler = is(value, "none")   ? NULL
                          : is(value, "auto") ? "auto"
                                              : read_program(value, directory);
    return true;
}

static bool parse_quiet(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->quiet = text_has_word("true yes on 1", text_lower(value));
    return settings->quiet || text_has_word("false no off 0", text_lower(value));
}

static bool parse_log(Settings *settings, const char *value, const char *directory)
{
    settings->log = is(value, "none") ? NULL : read_path(value, directory);
    return true;
}

static bool parse_timeout(Settings *settings, const char *value, const char *directory)
{
    (void)directory;
    settings->timeout = text_take_number(&value);
    return !*value && settings->timeout > 0 && settings->timeout <= TIMEOUT_LIMIT;
}

static const Setting table[SETTING_COUNT] = {
    {"nvcc", "auto", "auto or a path", "the real compiler", parse_nvcc},
    {"mode", "rewrite", "rewrite, strict or off", "strict refuses a rewrite that loses something",
     parse_mode},
    {"gpus", "auto", "auto, none or a list such as 8.9,9.0", "the GPUs to build for", parse_gpus},
    {"max_arch", "none", "none or a target such as 8.6", "treat the toolkit as ending here",
     parse_max_arch},
    {"cubin", "fatbin", "fatbin or keep", "what to write for a cubin that could not load",
     parse_cubin},
    {"assembler", "none", "none, auto or a path", "a newer ptxas, for native code",
     parse_assembler},
    {"quiet", "false", "true or false", "print no notice of a rewrite", parse_quiet},
    {"log", "none", "none or a path", "append one JSON line for each rewrite", parse_log},
    {"timeout", "10", "seconds from 1 to 3600", "how long a probe of nvcc or the driver may take",
     parse_timeout},
};

const Setting *settings_describe(SettingId id)
{
    return &table[id];
}

const char *settings_variable(SettingId id)
{
    char *name = text_format(VARIABLE_PREFIX "%s", table[id].key);
    for (char *at = name; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return name;
}

void settings_set(Settings *settings, SettingId id, const char *value, const char *origin,
                  const char *directory)
{
    Settings changed = *settings;
    if (!table[id].parse(&changed, value, directory)) {
        LIST_PUSH(&settings->errors, text_format("%s: %s is '%s', but must be %s", origin,
                                                 table[id].key, value, table[id].values));
        return;
    }
    changed.values[id] = value;
    changed.origins[id] = origin;
    *settings = changed;
}

Settings settings_defaults(void)
{
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings_set(&settings, id, table[id].initial, "default", NULL);
    return settings;
}

static SettingId nearest_setting(const char *key)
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

static void load_file(Settings *settings, const char *path, bool required)
{
    ConfigEntries entries = {0};
    const char *error = config_file_read(path, required, &entries);
    int first_lines[SETTING_COUNT] = {0};
    FOR_EACH (ConfigEntry, entry, entries) {
        const char *origin = text_format("%s:%d", path, entry->line);
        const char *key = text_replace(text_lower(entry->key), "-", "_");
        SettingId id = nearest_setting(key);
        if (!text_equal(key, table[id].key)) {
            LIST_PUSH(&settings->warnings, text_format("%s: unknown key '%s'; did you mean '%s'?",
                                                       origin, entry->key, table[id].key));
            continue;
        }
        if (first_lines[id])
            LIST_PUSH(&settings->errors, text_format("%s: %s is already set on line %d", origin,
                                                     key, first_lines[id]));
        else if (entry->is_list && id != SETTING_GPUS)
            LIST_PUSH(&settings->errors,
                      text_format("%s: %s takes one value, not a list", origin, key));
        else if (*entry->value)
            settings_set(settings, id, entry->value, origin, path_parent(path));
        first_lines[id] = entry->line;
    }
    if (error)
        LIST_PUSH(&settings->errors, error);
}

static void load_variable(Settings *settings, const char *assignment)
{
    const char *name = environment_edit_name(assignment);
    const char *key = text_lower(name + strlen(VARIABLE_PREFIX));
    const char *value = text_trim(environment_or(name, ""));
    SettingId id = nearest_setting(key);
    if (!*value)
        return;
    if (text_equal(key, table[id].key))
        settings_set(settings, id, value, name, NULL);
    // Anything further from a key may be someone else's variable.
    else if (text_distance(key, table[id].key) <= TYPO_DISTANCE)
        LIST_PUSH(&settings->warnings, text_format("unknown variable %s; did you mean %s?", name,
                                                   settings_variable(id)));
}

Settings settings_load(void)
{
    Settings settings = settings_defaults();
    const char *user = path_user_directory("XDG_CONFIG_HOME", ".config");
    const char *named = environment_or(CONFIG_VARIABLE, NULL);
    load_file(&settings, "/etc/nvcc-shim/config.yaml", false);
    if (user)
        load_file(&settings, path_join(user, "config.yaml"), false);
    if (named)
        load_file(&settings, named, true);
    for (char **assignment = environ; *assignment; assignment++)
        if (text_after(*assignment, VARIABLE_PREFIX))
            load_variable(&settings, *assignment);
    return settings;
}

Strings settings_anchored_variables(const Settings *settings)
{
    const char *config = environment_or(CONFIG_VARIABLE, NULL);
    const char *names[] = {CONFIG_VARIABLE, settings_variable(SETTING_NVCC),
                           settings_variable(SETTING_ASSEMBLER), settings_variable(SETTING_LOG)};
    const char *paths[] = {config ? path_absolute(config) : NULL, settings->nvcc,
                           settings->assembler, settings->log};
    Strings edits = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (paths[i] && !text_equal(environment_or(names[i], paths[i]), paths[i]))
            LIST_PUSH(&edits, environment_edit(names[i], paths[i]));
    return edits;
}
