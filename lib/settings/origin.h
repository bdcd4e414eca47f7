// Where a setting's value comes from, and what can be wrong with it.
#ifndef ORIGIN_H
#define ORIGIN_H

#include "base/mem.h"

typedef enum { ORIGIN_DEFAULT, ORIGIN_FILE, ORIGIN_VARIABLE, ORIGIN_FLAG } OriginType;

typedef struct {
    OriginType type;
    const char *name; // of the file, the variable or the flag
    int line;         // 0 for a whole file
} Origin;

typedef struct {
    Origin origin;
    const char *problem; // NULL if there is none
    bool is_warning;
} Mistake;

typedef LIST(Mistake) Mistakes;

// "default", a variable's name, or FILE:LINE.
const char *origin_text(Origin origin);
const char *mistake_text(Mistake mistake);

#endif
