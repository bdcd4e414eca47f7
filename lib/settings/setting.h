// The table of settings, and how one value is read.
#ifndef SETTING_H
#define SETTING_H

#include "base/text.h"

#define VARIABLE_PREFIX "NVCC_SHIM_"

typedef enum {
    SETTING_NVCC,
    SETTING_CUDA,
    SETTING_MODE,
    SETTING_GPUS,
    SETTING_TARGETS,
    SETTING_COMPAT,
    SETTING_MAX_ARCH,
    SETTING_CUBIN,
    SETTING_ASSEMBLER,
    SETTING_QUIET,
    SETTING_LOG,
    SETTING_TIMEOUT,
    SETTING_COUNT,
} SettingId;

// Each word that a setting can hold. Code names these, so a misspelt value does not compile.
typedef enum {
    NO_WORD,
    NVCC_IS_AUTO,
    NVCC_IS_BEST,
    CUDA_IS_NONE,
    CUDA_IS_AUTO,
    MODE_IS_REWRITE,
    MODE_IS_STRICT,
    MODE_IS_OFF,
    GPUS_IS_AUTO,
    GPUS_IS_NONE,
    TARGETS_IS_KEEP,
    TARGETS_IS_COVER,
    TARGETS_IS_ONLY,
    COMPAT_IS_ON,
    COMPAT_IS_OFF,
    MAX_ARCH_IS_NONE,
    CUBIN_IS_FATBIN,
    CUBIN_IS_KEEP,
    ASSEMBLER_IS_NONE,
    ASSEMBLER_IS_AUTO,
    QUIET_IS_TRUE,
    QUIET_IS_FALSE,
    LOG_IS_NONE,
    WORD_COUNT,
} SettingWord;

typedef struct {
    SettingId setting;
    const char *text;
} WordOfSetting;

// What a value may be, besides one of the setting's words.
typedef enum {
    FORM_NONE,
    FORM_PATH,
    FORM_PROGRAM,
    FORM_TARGET,
    FORM_TARGETS,
    FORM_SECONDS,
    FORM_RELEASE
} Form;

typedef struct {
    const char *key, *initial;
    SettingWord on, off;          // what "yes" and "no" and their like stand for
    const char *values, *summary; // for messages and help
    SettingWord under_fit;        // what --fit makes of the default
    Form form;
    bool leaves_output_alone; // so a compiler cache need not know it
} Setting;

const Setting *setting_at(SettingId id);
const char *setting_variable(SettingId id);
WordOfSetting setting_word(SettingWord word);
bool setting_has_word(SettingId id, const char *text);
// The setting whose key is most like `key`.
SettingId setting_nearest(const char *key);

// Why setting_read refuses the value: "is 'x', but must be ...".
const char *setting_complaint(SettingId id, const char *value);
// The value in its one spelling: a word, an absolute path, a bare program name, or numbers with
// spaces between. NULL if it is not valid. A relative path starts from `directory`, if that is
// given.
const char *setting_read(SettingId id, const char *value, const char *directory);

#endif
