// The table in config/errors/, whose README describes the fields.
#ifndef KNOWN_ERROR_H
#define KNOWN_ERROR_H

#include "base/text.h"

typedef enum { ABOUT_OTHER, ABOUT_TARGETS } ErrorSubject;
typedef enum {
    MISSING_NOTHING,
    MISSING_NAME,
    MISSING_FILE,
    MISSING_FROM_CUDA,
    MISSING_FROM_OLD_CUDA,
    MISSING_REPAIR
} MissingKind;

// Arrays, not pointers, so that loading the program touches none of the table.
typedef struct {
    char id[28], signs[900], names[300], in[128], with[256], when[40], vague[5], is_aftermath[5];
    char cause[360], try[200], otherwise[160], from[10], to[10], native[5];
    MissingKind missing;
    ErrorSubject about;
} KnownError;

// NULL past the end.
const KnownError *known_error_at(size_t index);

#endif
