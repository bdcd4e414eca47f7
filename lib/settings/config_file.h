// Reads a config file: one YAML mapping whose values are scalars or lists of scalars.
#ifndef CONFIG_FILE_H
#define CONFIG_FILE_H

#include "settings/origin.h"

enum { CONFIG_BYTE_LIMIT = 64 << 10 };

typedef struct {
    const char *key;
    const char *value; // a list is joined with commas; empty for YAML's null
    bool is_list;
    int line;
} ConfigEntry;

typedef LIST(ConfigEntry) ConfigEntries;

// After a mistake, the entries before that line are still given.
// A file that is not `required` may be missing or out of our reach.
Mistake config_file_read(const char *path, bool required, ConfigEntries *entries);

#endif
