#include "os/lock.h"

#include "os/file.h"
#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { PAUSE_NANOSECONDS = 50000000 };

int lock_open(const char *path, bool children_inherit)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND, 0600);
    if (descriptor >= 0)
        descriptor = file_make_private(descriptor);
    if (children_inherit && descriptor >= 0)
        fcntl(descriptor, F_SETFD, 0);
    return descriptor;
}

bool lock_try_file(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

void lock_wait_for_file(int descriptor)
{
    flock(descriptor, LOCK_EX);
}

void lock_release_file(int descriptor)
{
    flock(descriptor, LOCK_UN);
    close(descriptor);
}

static struct flock byte_at(int number, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
}

bool lock_is_held(int descriptor, int number)
{
    struct flock byte = byte_at(number, F_WRLCK);
    return fcntl(descriptor, F_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

// Where the file system has no locks, nobody is kept waiting.
bool lock_try(int descriptor, int number)
{
    struct flock byte = byte_at(number, F_WRLCK);
    return fcntl(descriptor, F_SETLK, &byte) == 0 || (errno != EACCES && errno != EAGAIN);
}

void lock_release(int descriptor, int number)
{
    struct flock byte = byte_at(number, F_UNLCK);
    fcntl(descriptor, F_SETLK, &byte);
}

bool lock_pause(void)
{
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    return !signals_is_pending(SIGINT) && !signals_is_pending(SIGTERM) &&
           !signals_is_pending(SIGHUP) && !signals_is_pending(SIGQUIT);
}
