#include "os/file.h"

#include "os/fs.h"
#include "os/places.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool read_contents(int descriptor, FileStatus status, size_t limit, File *file)
{
    if (status.type == FILE_MISSING)
        return false;
    if (status.size > limit)
        return fail_with(EFBIG);
    size_t size = (size_t)status.size;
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

bool file_read_open(int descriptor, size_t limit, File *file)
{
    return read_contents(descriptor, fs_open_status(descriptor), limit, file);
}

bool file_read_stream(const char *path, size_t limit, File *file)
{
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return false;
    Buffer text = {0};
    char piece[16 << 10];
    ssize_t count = 0;
    while (text.length <= limit && (count = read(descriptor, piece, sizeof piece)) > 0)
        buffer_add_bytes(&text, piece, (size_t)count);
    *file = (File){buffer_text(&text), text.length};
    bool is_whole = text.length > limit ? fail_with(EFBIG) : count == 0;
    return path ? finish(descriptor, is_whole) : is_whole;
}

int file_open(const char *path)
{
    FileType type = fs_status(path).type;
    if (type == FILE_REGULAR)
        return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (type != FILE_MISSING)
        errno = type == FILE_DIRECTORY ? EISDIR : ESPIPE;
    return -1;
}

bool file_read_at(int descriptor, uint64_t offset, void *bytes, size_t length)
{
    return pread(descriptor, bytes, length, (off_t)offset) == (ssize_t)length;
}

bool file_read(const char *path, size_t limit, File *file)
{
    int descriptor = file_open(path);
    return descriptor >= 0 && finish(descriptor, file_read_open(descriptor, limit, file));
}

bool file_read_trusted(const char *path, size_t limit, File *file)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
    if (descriptor < 0)
        return false;
    FileStatus status = fs_open_status(descriptor);
    bool is_trusted = status.is_mine && !(status.permissions & (S_IWGRP | S_IWOTH));
    return finish(descriptor,
                  is_trusted ? read_contents(descriptor, status, limit, file) : fail_with(EPERM));
}

bool file_write(int descriptor, const char *bytes, size_t length)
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

bool file_write_text(int descriptor, const char *text)
{
    return file_write(descriptor, text, strlen(text));
}

bool file_append(const char *path, const char *text, bool may_create)
{
    int flags = O_WRONLY | O_APPEND | O_CLOEXEC | O_NONBLOCK | (may_create ? O_CREAT : 0);
    int descriptor = open(path, flags, 0666);
    return descriptor >= 0 && finish(descriptor, file_write_text(descriptor, text));
}

bool file_overwrite(const char *path, File contents)
{
    int descriptor = open(path, O_WRONLY | O_TRUNC | O_CREAT | O_CLOEXEC, 0666);
    return descriptor >= 0 &&
           finish(descriptor, file_write(descriptor, contents.bytes, contents.length));
}

bool file_replace(const char *path, const char *bytes, size_t length, unsigned permissions)
{
    char *sibling = text_format("%s.XXXXXX", path);
    int descriptor = mkstemp(sibling);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, (mode_t)permissions);
    if (finish(descriptor, file_write(descriptor, bytes, length)) && fs_rename(sibling, path))
        return true;
    fs_remove_tree(sibling);
    return false;
}

bool file_ensure(const char *path, const char *text, unsigned permissions)
{
    File file;
    return (file_read(path, strlen(text), &file) && text_equal(file.bytes, text)) ||
           file_replace(path, text, strlen(text), permissions);
}

int file_make_private(int descriptor)
{
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

int file_open_nameless(void)
{
    char *path = text_format("%s/nvcc-shim.XXXXXX", places_temporary());
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return -1;
    unlink(path);
    return file_make_private(descriptor);
}

const char *file_for_exec(Buffer contents)
{
    int descriptor = file_open_nameless();
    const char *path = text_format("/dev/fd/%d", descriptor);
    if (descriptor < 0 || !file_write(descriptor, contents.bytes, contents.length) ||
        !fs_exists(path)) {
        close(descriptor);
        return NULL;
    }
    lseek(descriptor, 0, SEEK_SET);
    fcntl(descriptor, F_SETFD, 0);
    return path;
}

void file_close(int descriptor)
{
    close(descriptor);
}
