// The CUDA releases of config/toolkits.yaml.
#ifndef CATALOG_H
#define CATALOG_H

#include "arch.h"

// Arrays, not pointers, so that loading the program touches none of the table.
typedef struct {
    char version[8], driver[12], initial[4], targets[160], features[32];
} Release;

// Oldest first; NULL past the end.
const Release *catalog_at(size_t index);
const Release *catalog_find(int version);
// The newest release that is not after `version`, or the oldest if all are.
const Release *catalog_nearest(int version);

// The first and last releases with a target; NULL if none has it.
const Release *catalog_first_with(Arch arch);
const Release *catalog_last_with(Arch arch);
// The number of every GPU that some release supports.
Numbers catalog_gpus(void);
// What the release's -arch accepts, separated by spaces.
const char *catalog_names(const Release *release);

#endif
