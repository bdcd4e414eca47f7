// The user's settings: defaults, then config files, then NVCC_SHIM_* variables.
#ifndef SETTINGS_H
#define SETTINGS_H

#include "settings/origin.h"
#include "settings/setting.h"
#include "target/arch.h"

#define CONFIG_VARIABLE VARIABLE_PREFIX "CONFIG"
// Rust's build scripts read their one target from the first. The second has the same value if `run`
// or `env` chose a target that is not exactly that of the GPUs.
#define RUST_TARGET_VARIABLE "CUDA_COMPUTE_CAP"
#define RUST_TARGET_CHOSEN_VARIABLE "_NVCC_SHIM_RUST_TARGET"

typedef struct {
    const char *written;
    const char *meaning; // as setting_read gives it
    Origin origin;
} Value;

typedef struct {
    Value values[SETTING_COUNT];
    const char *named_file; // what NVCC_SHIM_CONFIG leads to, or NULL
    Mistakes mistakes;
} Settings;

Settings settings_defaults(void);
// A mistake is noted, and everything else still applies.
Settings settings_load(void);
void settings_set(Settings *settings, SettingId id, const char *value, Origin origin);
void settings_set_word(Settings *settings, SettingWord word, Origin origin);

bool settings_is(const Settings *settings, SettingWord word);
// The value of a setting that holds a path or a program; NULL if it is one of its words.
const char *settings_path(const Settings *settings, SettingId id);
// Of a setting that holds numbers; none, or 0, if it is one of its words.
Numbers settings_numbers(const Settings *settings, SettingId id);
int settings_number(const Settings *settings, SettingId id);

// Edits that keep relative paths in NVCC_SHIM_* variables valid after a change of directory.
Strings settings_anchored_variables(const Settings *settings);
// A text that differs whenever the settings would make different output.
const char *settings_fingerprint(const Settings *settings);

#endif
