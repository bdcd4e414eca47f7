// The user's own package managers, which do all fetching, checking and resolving.
#ifndef PACKAGE_MANAGER_H
#define PACKAGE_MANAGER_H

#include "base/text.h"

typedef enum { SOURCE_CONDA = 1, SOURCE_WHEELS = 2 } Source;

typedef struct {
    char program[12], words[96], variables[64], live[8];
    Source source;
} PackageManager;

// The best one on PATH for any of `sources`, a sum of Source; or NULL.
const PackageManager *package_manager_find(unsigned sources);
// "micromamba, mamba or conda"
const char *package_manager_names(unsigned sources);
// Installs into a new `folder`, with all output on stderr. Returns NULL, or why it failed. Signals
// are held from here on; see child.h.
const char *package_manager_install(const PackageManager *manager, const char *folder,
                                    Strings packages);

#endif
