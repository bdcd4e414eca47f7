#include "fs.h"

#include "path.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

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
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && (status.st_mode & 0111);
}

bool fs_same_file(const char *left, const char *right)
{
    const char *identity = fs_identity_of(left);
    return *identity && text_equal(identity, fs_identity_of(right));
}

const char *fs_identity(const struct stat *status)
{
    // No device number: it differs between the machines that mount one network file system.
    return text_format("%jx-%jx-%jx.%lx-%jx.%lx", (uintmax_t)status->st_ino,
                       (uintmax_t)status->st_size, (uintmax_t)status->st_mtim.tv_sec,
                       status->st_mtim.tv_nsec, (uintmax_t)status->st_ctim.tv_sec,
                       status->st_ctim.tv_nsec);
}

const char *fs_identity_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? fs_identity(&status) : "";
}

static bool fail_with(int error)
{
    errno = error;
    return false;
}

// Closes the descriptor without letting that hide an earlier error.
static bool finish(int descriptor, bool succeeded)
{
    int error = errno;
    bool closed = close(descriptor) == 0;
    return succeeded ? closed : fail_with(error);
}

static bool read_contents(int descriptor, size_t limit, File *file)
{
    if ((uintmax_t)file->status.st_size > limit)
        return fail_with(EFBIG);
    size_t size = (size_t)file->status.st_size;
    char *bytes = mem_alloc(size + 1, 1);
    file->bytes = bytes;
    for (file->length = 0; file->length < size;) {
        ssize_t count =
            pread(descriptor, bytes + file->length, size - file->length, (off_t)file->length);
        if (count <= 0)
            return count == 0;
        file->length += (size_t)count;
    }
    return true;
}

bool fs_read_open(int descriptor, size_t limit, File *file)
{
    return fstat(descriptor, &file->status) == 0 && read_contents(descriptor, limit, file);
}

bool fs_read(const char *path, size_t limit, File *file)
{
    if (stat(path, &file->status) != 0)
        return false;
    if (!S_ISREG(file->status.st_mode))
        return fail_with(S_ISDIR(file->status.st_mode) ? EISDIR : ESPIPE);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return descriptor >= 0 && finish(descriptor, fs_read_open(descriptor, limit, file));
}

bool fs_write(int descriptor, const char *bytes, size_t length)
{
    sigset_t fatal, previous;
    sigemptyset(&fatal);
    sigaddset(&fatal, SIGPIPE);
    sigaddset(&fatal, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &fatal, &previous);
    for (ssize_t count; length && (count = write(descriptor, bytes, length)) > 0; bytes += count)
        length -= (size_t)count;
    int error = errno;
    if (length) {
        // Ignoring a signal discards it while it is pending.
        signal(SIGPIPE, signal(SIGPIPE, SIG_IGN));
        signal(SIGXFSZ, signal(SIGXFSZ, SIG_IGN));
    }
    sigprocmask(SIG_SETMASK, &previous, NULL);
    return !length || fail_with(error);
}

bool fs_write_text(int descriptor, const char *text)
{
    return fs_write(descriptor, text, strlen(text));
}

bool fs_append(const char *path, const char *text, int flags)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NONBLOCK | flags, 0666);
    return descriptor >= 0 && finish(descriptor, fs_write_text(descriptor, text));
}

bool fs_replace(const char *path, const char *bytes, size_t length, mode_t mode)
{
    char *sibling = text_format("%s.XXXXXX", path);
    int descriptor = mkstemp(sibling);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, mode);
    if (finish(descriptor, fs_write(descriptor, bytes, length)) && rename(sibling, path) == 0)
        return true;
    int error = errno;
    unlink(sibling);
    return fail_with(error);
}

static int move_descriptor(int descriptor, int command)
{
    int moved = fcntl(descriptor, command, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

int fs_open_nameless(void)
{
    char *path = path_temporary_template();
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return -1;
    unlink(path);
    return move_descriptor(descriptor, F_DUPFD);
}

int fs_make_private(int descriptor)
{
    return move_descriptor(descriptor, F_DUPFD_CLOEXEC);
}

bool fs_make_directories(const char *path)
{
    if (fs_is_directory(path))
        return true;
    const char *parent = path_parent(path);
    if (!text_equal(parent, path) && !fs_make_directories(parent))
        return false;
    return mkdir(path, 0755) == 0 || errno == EEXIST;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void fs_remove_tree(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void fs_remove_older(const char *directory, const char *pattern, long seconds)
{
    Strings paths = path_glob(directory, pattern);
    FOR_EACH (const char *, path, paths) {
        struct stat status;
        if (lstat(*path, &status) == 0 && status.st_mtime < time(NULL) - seconds)
            fs_remove_tree(*path);
    }
}
