// File names, and the places that the environment names.
#ifndef PATH_H
#define PATH_H

#include "text.h"

const char *path_join(const char *directory, const char *name);
const char *path_base(const char *path);
const char *path_parent(const char *path);
// Relative to the working directory; symlinks stay as they are.
const char *path_absolute(const char *path);
// With every symlink resolved, or NULL if there is no such file.
const char *path_resolve(const char *path);
// What one symlink holds, or NULL if `path` is none.
const char *path_link_target(const char *path);
// The sorted matches of `pattern` below `directory`, whose own name is taken literally.
Strings path_glob(const char *directory, const char *pattern);

// The directories of PATH, in order.
Strings path_directories(void);
// The file that running `command` would start, or NULL.
const char *path_which(const char *command);

// Our folder under an XDG variable, or else under `below_home`. NULL if there is no home.
const char *path_user_directory(const char *variable, const char *below_home);
// A template for mkstemp or mkdtemp in the temporary directory.
char *path_temporary_template(void);

#endif
