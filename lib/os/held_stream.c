#include "os/held_stream.h"

#include "os/fs.h"
#include "os/signals.h"
#include "os/terminal.h"

#include <poll.h>
#include <sys/stat.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif
#include <unistd.h>

#ifdef SYS_memfd_create
// POSIX does not declare it, and glibc has memfd_create only from 2.27.
long syscall(long number, ...); // NOLINT(readability-redundant-declaration)
#endif

int held_stream_open_store(void)
{
#ifdef SYS_memfd_create
    int descriptor = (int)syscall(SYS_memfd_create, "nvcc-shim", 0);
    if (descriptor >= 0)
        return file_make_private(descriptor);
#endif
    return file_open_nameless();
}

// Ends when `stop` is closed, not when the entrance is: a daemon of the compiler's may keep that.
static _Noreturn void copy(int from, int store, int stop)
{
    // poll looks at them in turn. In this order it sees all that was written before the stop.
    struct pollfd watched[] = {{stop, .events = POLLIN}, {from, .events = POLLIN}};
    char bytes[65536];
    for (ssize_t length; poll(watched, COUNT_OF(watched), -1) > 0 && watched[1].revents &&
                         (length = read(from, bytes, sizeof bytes)) > 0;)
        file_write(store, bytes, (size_t)length);
    _exit(0);
}

static HeldStream through_copier(HeldStream held, int stream)
{
    int ends[2], stop[2];
    if ((isatty(stream) ? !terminal_open_like(stream, ends) : pipe(ends) != 0) || pipe(stop) != 0)
        return held;
    signals_hold();
    held.copier = fork();
    if (held.copier == 0) {
        close(stop[1]);
        copy(ends[0], held.store, stop[0]);
    }
    close(ends[0]);
    close(stop[0]);
    held.stop = file_make_private(stop[1]);
    int entrance = file_make_private(ends[1]);
    held.entrance = held.copier > 0 ? entrance : held.store;
    return held;
}

HeldStream held_stream_begin(int stream)
{
    int store = held_stream_open_store();
    HeldStream held = {.entrance = store, .store = store};
    return store < 0 || fs_open_status(stream).type == FILE_REGULAR ? held
                                                                    : through_copier(held, stream);
}

bool held_stream_joins_outputs(void)
{
    struct stat output, messages;
    return fstat(STDOUT, &output) == 0 && fstat(STDERR, &messages) == 0 &&
           output.st_dev == messages.st_dev && output.st_ino == messages.st_ino;
}

File held_stream_end(HeldStream held)
{
    File written = {.bytes = ""};
    if (held.copier > 0) {
        close(held.stop);
        process_wait(held.copier);
        close(held.entrance);
    }
    file_read_open(held.store, ANY_SIZE, &written);
    close(held.store);
    return written;
}
