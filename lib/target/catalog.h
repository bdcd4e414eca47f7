// The CUDA releases of config/toolkits.yaml.
#ifndef CATALOG_H
#define CATALOG_H

#include "target/arch.h"

// How some releases differ from the rest. config/toolkits.yaml describes each.
typedef enum {
    QUIRK_IGNORES_VARIABLES,
    QUIRK_EMPTY_VALUE_TAKES_NEXT,
    QUIRK_BRACKETS_GROUP,
    QUIRK_VARIABLES_HAVE_ESCAPES,
    QUIRK_CHECKS_EVERY_ARCH,
    QUIRK_NO_LTO_FLAG,
    QUIRK_NO_LTOIR_MODE,
    QUIRK_LTO_KEYWORD_CRASHES,
    QUIRK_LTO_ARCH_FAILS_WITH_DLTO,
    QUIRK_LTO_ARCH_NEEDS_RDC,
    QUIRK_LTO_CODE_NEEDS_RDC,
    QUIRK_DLTO_TAKES_PTX_CODE,
    QUIRK_FAMILY_NEEDS_OWN_MAJOR,
    QUIRK_PTXAS_CHECKS_FAMILY,
    QUIRK_NO_STEP_PREFIXES,
    QUIRK_NO_SPECIFIC_MACROS,
    QUIRK_NO_COMPRESS_MODE,
    QUIRK_NO_CONCAT,
    QUIRK_NVLINK_DAMAGES_YIELD,
    QUIRK_NO_IGNORE_HOST_INFO,
    QUIRK_COUNT,
} Quirk;

// Arrays, not pointers, so that loading the program touches none of the table.
typedef struct {
    char version[8], driver[12], jit_from[8], ptx[8], initial[4], targets[160], features[32];
} Release;

// Oldest first; NULL past the end.
const Release *catalog_at(size_t index);
const Release *catalog_find(int version);
// The newest release that is not after `version`, or the oldest if all are.
const Release *catalog_nearest(int version);

// An unknown version counts as the newest.
bool catalog_has_quirk(int version, Quirk quirk);

// The first and last releases with a target; NULL if none has it.
const Release *catalog_first_with(Arch arch);
const Release *catalog_last_with(Arch arch);
// The first CUDA whose driver compiles PTX of that .version; 0 if it is older than the table.
int catalog_driver_for_ptx(int ptx_version);
// The number of every GPU that some release supports.
Numbers catalog_gpus(void);
// What the release's -arch accepts, separated by spaces.
const char *catalog_names(const Release *release);

#endif
