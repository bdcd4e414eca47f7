// The user's settings: defaults, then config files, then NVCC_SHIM_* variables.
#ifndef SETTINGS_H
#define SETTINGS_H

#include "arch.h"

typedef enum { SHIM_REWRITE, SHIM_STRICT, SHIM_OFF } ShimMode;

typedef enum {
    SETTING_NVCC,
    SETTING_MODE,
    SETTING_GPUS,
    SETTING_MAX_ARCH,
    SETTING_CUBIN,
    SETTING_ASSEMBLER,
    SETTING_QUIET,
    SETTING_LOG,
    SETTING_TIMEOUT,
    SETTING_COUNT,
} SettingId;

typedef struct {
    const char *nvcc; // NULL: search for it
    ShimMode mode;
    bool detect_gpus;
    Numbers gpus; // where they are not detected
    int max_arch; // 0: no limit
    bool keep_cubin;
    const char *assembler; // NULL: none. "auto": search for it
    bool quiet;
    const char *log; // NULL: none
    int timeout;     // seconds

    // As written, and where: "default", a variable's name, or FILE:LINE.
    const char *values[SETTING_COUNT], *origins[SETTING_COUNT];
    Strings errors, warnings;
} Settings;

typedef struct {
    const char *key, *initial;
    const char *values; // for messages and help
    const char *summary;
    // `directory` is what a relative path starts from. False if the value is not valid.
    bool (*parse)(Settings *settings, const char *value, const char *directory);
} Setting;

const Setting *settings_describe(SettingId id);
const char *settings_variable(SettingId id);

Settings settings_defaults(void);
// A mistake lands in `errors` or `warnings`, and everything else still applies.
Settings settings_load(void);
void settings_set(Settings *settings, SettingId id, const char *value, const char *origin,
                  const char *directory);

// Edits that keep relative paths in NVCC_SHIM_* variables valid after a change of directory.
Strings settings_anchored_variables(const Settings *settings);

#endif
