// The table in config/errors/, whose README describes the fields.
#ifndef KNOWN_ERROR_H
#define KNOWN_ERROR_H

#include "notes/note.h"

typedef enum { ABOUT_OTHER, ABOUT_TARGETS } ErrorSubject;
typedef enum {
    MISSING_NOTHING,
    MISSING_NAME,
    MISSING_FILE,
    MISSING_FROM_CUDA,
    MISSING_FROM_OLD_CUDA,
    MISSING_REPAIR
} MissingKind;

// A text that the row lacks is NULL.
typedef struct {
    const char *id, *signs, *names, *in, *with, *when, *is_aftermath;
    const char *cause, *try, *otherwise, *from, *to, *native;
    MissingKind missing;
    NoteType note;
    ErrorSubject about;
} KnownError;

// NULL past the end.
const KnownError *known_error_at(size_t index);

#endif
