// Reads targets as people and build scripts really write them.
#ifndef SPELLING_H
#define SPELLING_H

#include "target/arch.h"

typedef enum { NAME_TARGET, NAME_NATIVE, NAME_ALL, NAME_ALL_MAJOR, NAME_NONSENSE } NameType;

typedef struct {
    NameType type;
    ImageKind kind; // KIND_SASS if it has no prefix
    Arch arch;      // for NAME_TARGET
    bool prefixed;  // it starts with sm, compute or lto
    bool with_ptx;  // it ends in +PTX
    const char *text;
} TargetName;

typedef LIST(TargetName) TargetNames;

// One arch=...,code=... of a -gencode value.
typedef struct {
    TargetNames sources, codes;
} Pair;

typedef LIST(Pair) Pairs;

// Never empty: a value with no name in it gives one nonsense name.
TargetNames spelling_names(const char *value);
// False if the value has no single reading.
bool spelling_pairs(const char *value, Pairs *pairs);
// Whether a name looks like a flag or a file, and not like an attempt at a target.
bool spelling_is_foreign(TargetName name);
// Whether an argument that follows "-arch=" or "-gencode=" can only be that option's value.
bool spelling_is_stray_value(const char *text);

#endif
