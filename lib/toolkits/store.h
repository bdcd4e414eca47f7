// The folder of what `--cuda` has installed: one entry for each toolkit and each g++. An entry
// counts only once it is marked as complete, and changes only under the store's lock.
#ifndef STORE_H
#define STORE_H

#include "base/text.h"

#define STORE_CUDA "cuda-"
#define STORE_GCC "gcc-"
// In an entry that pip or uv filled, their folder and the toolkit's root.
#define STORE_WHEELS "site-packages"
#define STORE_WHEEL_ROOTS STORE_WHEELS "/nvidia/cu*"
// In an entry for a g++, the script that starts it.
#define STORE_GXX "for-nvcc/g++"

// NULL if there is no home.
const char *store_folder(void);
// Their paths, complete or not.
Strings store_entries(void);
bool store_is_complete(const char *entry);
bool store_mark(const char *entry, bool is_complete);
// The files that match `pattern` below the complete entries.
Strings store_find(const char *pattern);
// Where an entry for a toolkit has its nvcc.
const char *store_nvcc(const char *entry);
bool store_owns(const char *path);

// Waits for any other install, and says so. -1, with errno set, if the store cannot be written.
int store_lock(void);
bool store_remove(const char *entry);
// Moves what `entry` lacks from `from` into it. The entry counts as incomplete meanwhile.
bool store_merge(const char *from, const char *entry);

#endif
