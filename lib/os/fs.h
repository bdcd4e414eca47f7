// Names on the disk: what is there, links and directories. A failure returns false or NULL, with
// errno set.
#ifndef FS_H
#define FS_H

#include "base/text.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_DIRECTORY, FILE_LINK, FILE_SPECIAL } FileType;

typedef struct {
    FileType type;
    bool is_mine;
    unsigned permissions;
    uint64_t size, inode;
    // In nanoseconds. `changed` also moves when the file is renamed or given another owner.
    int64_t modified, changed;
} FileStatus;

// Of the file that `path` leads to, of `path` itself, and of an open file.
FileStatus fs_status(const char *path);
FileStatus fs_link_status(const char *path);
FileStatus fs_open_status(int descriptor);
int64_t fs_seconds_since(FileStatus status);
// A text that changes whenever the file is replaced or modified. Empty if there is no such file.
const char *fs_identity(const char *path);

bool fs_exists(const char *path);
bool fs_is_directory(const char *path);
bool fs_is_program(const char *path);
bool fs_is_readable(const char *path);
bool fs_is_writable(const char *path);
// Whether it is on a file system that is mounted noexec.
bool fs_forbids_programs(const char *path);
bool fs_same_file(const char *left, const char *right);

// Relative to the working directory; links stay as they are.
const char *fs_absolute(const char *path);
// With every link resolved, or NULL if there is no such file.
const char *fs_resolve(const char *path);
// What one link holds, or NULL if `path` is none.
const char *fs_link_target(const char *path);
// The sorted matches of `pattern` below `directory`, whose own name is taken literally.
Strings fs_glob(const char *directory, const char *pattern);
// The sorted names in a directory, hidden ones too.
Strings fs_list(const char *directory);
bool fs_enter(const char *directory);

// True also if it is there already.
bool fs_make_directory(const char *path, unsigned permissions);
bool fs_make_directories(const char *path);
// A new directory whose name starts with `prefix`.
const char *fs_make_unique_directory(const char *prefix, unsigned permissions);
bool fs_make_link(const char *target, const char *path);
// Readers see what was there or the new link, never nothing.
bool fs_replace_link(const char *target, const char *path);
bool fs_rename(const char *from, const char *to);
// Never a directory.
bool fs_remove(const char *path);
// Links are removed, not followed. Keeps errno.
void fs_remove_tree(const char *path);

#endif
