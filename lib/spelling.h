// Reads targets as people and build scripts really write them (rule 5).
#ifndef SPELLING_H
#define SPELLING_H

#include "arch.h"

typedef enum { NAME_TARGET, NAME_NATIVE, NAME_ALL, NAME_ALL_MAJOR, NAME_NONSENSE } NameType;

typedef struct {
    NameType type;
    Kind kind;     // KIND_SASS if it has no prefix
    Arch arch;     // for NAME_TARGET
    bool prefixed; // it starts with sm, compute or lto
    bool with_ptx; // it ends in +PTX
    const char *text;
} Name;

typedef LIST(Name) Names;

// One arch=...,code=... of a -gencode value.
typedef struct {
    Names sources, codes;
} Pair;

typedef LIST(Pair) Pairs;

// Never empty: a value with no name in it gives one nonsense name.
Names spelling_names(const char *value);
// False if the value has no single reading.
bool spelling_pairs(const char *value, Pairs *pairs);
// Whether a name looks like a flag or a file, and not like an attempt at a target.
bool spelling_is_foreign(Name name);
// Whether an argument that follows "-arch=" or "-gencode=" can only be that option's value.
bool spelling_is_stray_value(const char *text);

#endif
