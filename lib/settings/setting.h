// The table of settings, and how one value is read.
#ifndef SETTING_H
#define SETTING_H

#include "base/text.h"

#define VARIABLE_PREFIX "NVCC_SHIM_"

typedef enum {
    SETTING_NVCC,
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

// What a value may be, besides one of the setting's words.
typedef enum { FORM_NONE, FORM_PATH, FORM_PROGRAM, FORM_TARGET, FORM_TARGETS, FORM_SECONDS } Form;

typedef struct {
    const char *key, *initial;
    const char *words;            // separated by spaces
    const char *on, *off;         // the words that "yes" and "no" and their like stand for, or NULL
    const char *values, *summary; // for messages and help
    const char *under_fit;        // what --fit makes of the default, or NULL
    Form form;
    bool leaves_output_alone; // so a compiler cache need not know it
} Setting;

const Setting *setting_at(SettingId id);
const char *setting_variable(SettingId id);
// The setting whose key is most like `key`.
SettingId setting_nearest(const char *key);

// The value in its one spelling: a word, an absolute path, a bare program name, or numbers with
// spaces between. NULL if it is not valid. A relative path starts from `directory`, if that is
// given.
const char *setting_read(SettingId id, const char *value, const char *directory);

#endif
