#include "settings/settings.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "settings/config_file.h"

#include <string.h>

enum { TYPO_DISTANCE = 2 };

static void add_error(Settings *settings, Origin origin, const char *problem)
{
    LIST_PUSH(&settings->mistakes, (Mistake){origin, problem, .is_warning = false});
}

static void add_warning(Settings *settings, Origin origin, const char *problem)
{
    LIST_PUSH(&settings->mistakes, (Mistake){origin, problem, .is_warning = true});
}

void settings_set(Settings *settings, SettingId id, const char *value, Origin origin)
{
    const Setting *setting = setting_at(id);
    const char *meaning =
        setting_read(id, value, origin.type == ORIGIN_FILE ? path_parent(origin.name) : NULL);
    if (meaning)
        settings->values[id] = (Value){value, meaning, origin};
    else
        add_error(settings, origin,
                  text_format("%s %s", setting->key, setting_complaint(id, value)));
}

void settings_set_word(Settings *settings, SettingWord word, Origin origin)
{
    settings_set(settings, setting_word(word).setting, setting_word(word).text, origin);
}

Settings settings_defaults(void)
{
    Settings settings = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings.values[id].written = settings.values[id].meaning = setting_at(id)->initial;
    return settings;
}

static void load_file(Settings *settings, const char *path, bool required)
{
    ConfigEntries entries = {0};
    Mistake mistake = config_file_read(path, required, &entries);
    int first_lines[SETTING_COUNT] = {0};
    FOR_EACH (ConfigEntry, entry, entries) {
        Origin origin = {ORIGIN_FILE, path, entry->line};
        const char *key = text_replace(text_lower(entry->key), "-", "_");
        SettingId id = setting_nearest(key);
        const Setting *setting = setting_at(id);
        if (!text_equal(key, setting->key)) {
            add_warning(
                settings, origin,
                text_format("unknown key '%s'; did you mean '%s'?", entry->key, setting->key));
            continue;
        }
        if (first_lines[id])
            add_error(settings, origin,
                      text_format("%s is already set on line %d", key, first_lines[id]));
        else if (entry->is_list && setting->form != FORM_TARGETS)
            add_error(settings, origin, text_format("%s takes one value, not a list", key));
        else if (*entry->value)
            settings_set(settings, id, entry->value, origin);
        first_lines[id] = entry->line;
    }
    if (mistake.problem)
        LIST_PUSH(&settings->mistakes, mistake);
}

static void load_variable(Settings *settings, const char *name)
{
    const char *key = text_lower(name + strlen(VARIABLE_PREFIX));
    const char *value = text_trim(environment_or(name, ""));
    Origin origin = {ORIGIN_VARIABLE, .name = name};
    SettingId id = setting_nearest(key);
    if (!*value)
        return;
    if (text_equal(key, setting_at(id)->key))
        settings_set(settings, id, value, origin);
    // Anything further from a key may be someone else's variable.
    else if (text_distance(key, setting_at(id)->key) <= TYPO_DISTANCE)
        add_warning(
            settings, origin,
            text_format("unknown variable %s; did you mean %s?", name, setting_variable(id)));
}

// A build script may ask for SASS alone. If the target is our choice, we must also add the code
// that the GPUs need.
static void cover_chosen_rust_target(Settings *settings)
{
    const char *chosen = environment_get(RUST_TARGET_CHOSEN_VARIABLE);
    if (chosen && environment_get("CARGO_MANIFEST_DIR") &&
        text_equal(chosen, environment_or(RUST_TARGET_VARIABLE, "")))
        settings_set_word(settings, TARGETS_IS_COVER,
                          (Origin){ORIGIN_VARIABLE, .name = RUST_TARGET_VARIABLE});
}

Settings settings_load(void)
{
    Settings settings = settings_defaults();
    cover_chosen_rust_target(&settings);
    const char *user = places_user_directory("XDG_CONFIG_HOME", ".config");
    const char *named = environment_or(CONFIG_VARIABLE, NULL);
    load_file(&settings, "/etc/nvcc-shim/config.yaml", false);
    if (user)
        load_file(&settings, path_join(user, "config.yaml"), false);
    if (named) {
        settings.named_file = fs_absolute(named);
        load_file(&settings, named, true);
    }
    Strings variables = environment_all();
    FOR_EACH (const char *, variable, variables)
        if (text_after(*variable, VARIABLE_PREFIX))
            load_variable(&settings, environment_edit_name(*variable));
    return settings;
}

bool settings_is(const Settings *settings, SettingWord word)
{
    WordOfSetting wanted = setting_word(word);
    return text_equal(settings->values[wanted.setting].meaning, wanted.text);
}

const char *settings_path(const Settings *settings, SettingId id)
{
    const char *meaning = settings->values[id].meaning;
    return setting_has_word(id, meaning) ? NULL : meaning;
}

Numbers settings_numbers(const Settings *settings, SettingId id)
{
    Numbers numbers = {0};
    const char *at = settings->values[id].meaning;
    for (int number; (number = text_take_number(&at)) >= 0; at += *at == ' ')
        numbers_insert(&numbers, number);
    return numbers;
}

int settings_number(const Settings *settings, SettingId id)
{
    Numbers numbers = settings_numbers(settings, id);
    return numbers.count ? numbers.items[0] : 0;
}

static void anchor(Strings *edits, const char *name, const char *path)
{
    if (path && !text_equal(environment_or(name, path), path))
        LIST_PUSH(edits, environment_edit(name, path));
}

Strings settings_anchored_variables(const Settings *settings)
{
    Strings edits = {0};
    anchor(&edits, CONFIG_VARIABLE, settings->named_file);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (setting_at(id)->form == FORM_PATH || setting_at(id)->form == FORM_PROGRAM)
            anchor(&edits, setting_variable(id), settings_path(settings, id));
    return edits;
}

const char *settings_fingerprint(const Settings *settings)
{
    Strings lines = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (!setting_at(id)->leaves_output_alone)
            LIST_PUSH(&lines, environment_edit(setting_at(id)->key, settings->values[id].meaning));
    return strings_join(lines, "\n");
}
