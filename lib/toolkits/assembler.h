// Finds a newer ptxas, which can make SASS for a GPU that the toolkit does not know.
#ifndef ASSEMBLER_H
#define ASSEMBLER_H

#include "notes/note.h"
#include "target/gpus.h"
#include "target/toolkit.h"

typedef struct {
    const char *ptxas;              // NULL if none fits
    const char *fatbinary, *nvlink; // its siblings; NULL where it has none
    Toolkit toolkit;                // its version and targets
    Note problem;                   // why none fits
} Assembler;

// `setting` is "auto", a program, or a directory that holds one.
Strings assembler_candidates(const char *setting, int seconds);
// The best one knows the most `targets`.
Assembler assembler_find(const char *setting, Numbers targets, const Gpus *gpus, int seconds);
// The same for "auto", but with the wheels of any Python.
Strings assembler_installed(Strings module_directories);
Assembler assembler_find_among(Strings candidates, Numbers targets, const Gpus *gpus, int seconds);
// The newest that has the target, or NULL.
const char *assembler_newest_with(Strings candidates, Arch target, int seconds);
bool assembler_knows(const Assembler *assembler, int target);

#endif
