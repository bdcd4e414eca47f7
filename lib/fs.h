// Reading and writing files. A failure returns false, NULL or -1, with errno set.
#ifndef FS_H
#define FS_H

#include "text.h"

#include <sys/stat.h>

typedef struct {
    const char *bytes; // followed by a NUL
    size_t length;
    struct stat status;
} File;

bool fs_exists(const char *path);
bool fs_is_directory(const char *path);
bool fs_is_program(const char *path);
bool fs_same_file(const char *left, const char *right);

// A text that changes whenever the file is replaced or modified.
const char *fs_identity(const struct stat *status);
// Empty if there is no such file.
const char *fs_identity_of(const char *path);

// Reads a regular file: EFBIG past `limit` bytes, ESPIPE for other kinds. A pipe is not even
// opened, since that alone would wake its writer.
bool fs_read(const char *path, size_t limit, File *file);
// The same for an open file, from its start, leaving the offset alone.
bool fs_read_open(int descriptor, size_t limit, File *file);

// A broken pipe or a file size limit makes these fail; neither raises a signal.
bool fs_write(int descriptor, const char *bytes, size_t length);
bool fs_write_text(int descriptor, const char *text);
// Appends in one call, so that parallel writers do not interleave. `flags` may add O_CREAT.
bool fs_append(const char *path, const char *text, int flags);
// Readers see the old file or the new one, never a part.
bool fs_replace(const char *path, const char *bytes, size_t length, mode_t mode);

// An open file with no name. It survives exec and is never a standard descriptor.
int fs_open_nameless(void);
// Moves a descriptor above the standard three, which may be closed, and makes it close-on-exec.
int fs_make_private(int descriptor);

bool fs_make_directories(const char *path);
// Symlinks are removed, not followed.
void fs_remove_tree(const char *path);
// Removes the matches of `pattern` in `directory` that were last modified over `seconds` ago.
void fs_remove_older(const char *directory, const char *pattern, long seconds);

#endif
