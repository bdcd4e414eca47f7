#include "os/fs.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

#define NANOSECONDS INT64_C(1000000000)

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS + (uint64_t)time.tv_nsec);
}

static FileStatus status_from(int failure, const struct stat *status)
{
    static uid_t me = (uid_t)-1;
    if (failure)
        return (FileStatus){0};
    if (me == (uid_t)-1)
        me = geteuid();
    return (FileStatus){.type = S_ISREG(status->st_mode)   ? FILE_REGULAR
                                : S_ISDIR(status->st_mode) ? FILE_DIRECTORY
                                : S_ISLNK(status->st_mode) ? FILE_LINK
                                                           : FILE_SPECIAL,
                        .is_mine = status->st_uid == me,
                        .permissions = status->st_mode & 07777U,
                        .size = (uint64_t)status->st_size,
                        .inode = status->st_ino,
                        .modified = nanoseconds(status->st_mtim),
                        .changed = nanoseconds(status->st_ctim)};
}

FileStatus fs_status(const char *path)
{
    struct stat status;
    return status_from(stat(path, &status), &status);
}

FileStatus fs_link_status(const char *path)
{
    struct stat status;
    return status_from(lstat(path, &status), &status);
}

FileStatus fs_open_status(int descriptor)
{
    struct stat status;
    return status_from(fstat(descriptor, &status), &status);
}

int64_t fs_seconds_since(FileStatus status)
{
    return time(NULL) - status.modified / NANOSECONDS;
}

const char *fs_identity(const char *path)
{
    FileStatus status = fs_status(path);
    if (status.type == FILE_MISSING)
        return "";
    // No device number: it differs between the machines that mount one network file system.
    return text_format("%jx-%jx-%jx-%jx", (uintmax_t)status.inode, (uintmax_t)status.size,
                       (uintmax_t)status.modified, (uintmax_t)status.changed);
}

bool fs_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool fs_is_directory(const char *path)
{
    return fs_exists(path_join(path, "."));
}

bool fs_is_program(const char *path)
{
    FileStatus status = fs_status(path);
    return status.type == FILE_REGULAR && (status.permissions & 0111);
}

bool fs_is_readable(const char *path)
{
    return access(path, R_OK) == 0;
}

bool fs_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

bool fs_forbids_programs(const char *path)
{
    enum { LINUX_NOEXEC = 8 }; // POSIX has no name for it
    struct statvfs system;
    return statvfs(path, &system) == 0 && (system.f_flag & LINUX_NOEXEC);
}

bool fs_same_file(const char *left, const char *right)
{
    const char *identity = fs_identity(left);
    return *identity && text_equal(identity, fs_identity(right));
}

const char *fs_absolute(const char *path)
{
    char directory[PATH_MAX];
    if (*path == '/' || !getcwd(directory, sizeof directory))
        return path;
    return path_join(directory, path);
}

const char *fs_resolve(const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(resolved, strlen(resolved)) : NULL;
}

const char *fs_link_target(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? NULL : text_copy(target, (size_t)length);
}

Strings fs_glob(const char *directory, const char *pattern)
{
    Buffer literal = {0};
    for (; *directory; directory++) {
        buffer_add(&literal, strchr("*?[\\", *directory) ? "\\" : "");
        buffer_add_char(&literal, *directory);
    }
    Strings matches = {0};
    glob_t found = {0};
    glob(path_join(buffer_text(&literal), pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        LIST_PUSH(&matches, text_copy(found.gl_pathv[i], strlen(found.gl_pathv[i])));
    globfree(&found);
    return matches;
}

Strings fs_list(const char *directory)
{
    Strings names = {0};
    DIR *stream = opendir(directory);
    if (!stream)
        return names;
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            LIST_PUSH(&names, text_copy(entry->d_name, strlen(entry->d_name)));
    closedir(stream);
    return strings_sorted(names);
}

bool fs_enter(const char *directory)
{
    return chdir(directory) == 0;
}

bool fs_make_directory(const char *path, unsigned permissions)
{
    return mkdir(path, (mode_t)permissions) == 0 || errno == EEXIST;
}

bool fs_make_directories(const char *path)
{
    if (fs_is_directory(path))
        return true;
    const char *parent = path_parent(path);
    return (text_equal(parent, path) || fs_make_directories(parent)) &&
           fs_make_directory(path, 0755);
}

const char *fs_make_unique_directory(const char *prefix, unsigned permissions)
{
    const char *path = mkdtemp(text_format("%sXXXXXX", prefix));
    if (path)
        chmod(path, (mode_t)permissions);
    return path;
}

bool fs_make_link(const char *target, const char *path)
{
    return symlink(target, path) == 0;
}

bool fs_replace_link(const char *target, const char *path)
{
    const char *staged = text_format("%s/.nvcc-shim-link-%ld", path_parent(path), (long)getpid());
    unlink(staged);
    if (fs_make_link(target, staged) && fs_rename(staged, path))
        return true;
    fs_remove_tree(staged);
    return false;
}

bool fs_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool fs_remove(const char *path)
{
    return unlink(path) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void fs_remove_tree(const char *path)
{
    int error = errno;
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    errno = error;
}
