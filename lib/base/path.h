// File names as text. Nothing here looks at the disk.
#ifndef PATH_H
#define PATH_H

const char *path_join(const char *directory, const char *name);
const char *path_base(const char *path);
const char *path_parent(const char *path);

#endif
