#include "os/tap.h"

#include "os/child.h"
#include "os/fs.h"
#include "os/terminal.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// The child's own descriptor may be for writing only.
static TappedFile open_again(int stream, const struct stat *status)
{
    int descriptor = file_open(text_format("/dev/fd/%d", stream));
    bool appends = fcntl(stream, F_GETFL) & O_APPEND;
    off_t start = appends ? status->st_size : lseek(stream, 0, SEEK_CUR);
    return descriptor < 0 ? (TappedFile){0}
                          : (TappedFile){file_make_private(descriptor), (uint64_t)start};
}

static bool open_channel(Channel *channel, int stream, int *child_end)
{
    int ends[2];
    *channel = (Channel){.to = stream, .is_terminal = isatty(stream)};
    if (channel->is_terminal ? !terminal_open_like(stream, ends) : pipe(ends) != 0)
        return false;
    channel->from = file_make_private(ends[0]);
    *child_end = file_make_private(ends[1]);
    return true;
}

static void close_child_ends(const Tap *tap)
{
    if (tap->child_ends[0])
        close(tap->child_ends[0]);
    if (tap->child_ends[1])
        close(tap->child_ends[1]);
}

Tap tap_start(Job *job, TapScope scope)
{
    Tap tap = {0};
    Channels channels = {0};
    struct stat status[2] = {0};
    bool is_open[] = {fstat(STDOUT, &status[0]) == 0, fstat(STDERR, &status[1]) == 0};
    // One channel for both keeps their order.
    bool are_one = status[0].st_dev == status[1].st_dev && status[0].st_ino == status[1].st_ino;
    for (int i = scope == TAP_ERRORS && !are_one; i < (are_one ? 1 : 2); i++) {
        int stream = STDOUT + i;
        mode_t mode = is_open[i] ? status[i].st_mode : 0;
        Channel channel;
        if (S_ISREG(mode))
            tap.files[i] = open_again(stream, &status[i]);
        else if ((S_ISFIFO(mode) || S_ISSOCK(mode) ||
                  (scope != TAP_NO_TERMINAL && isatty(stream))) &&
                 open_channel(&channel, stream, &tap.child_ends[i]))
            LIST_PUSH(&channels, channel);
    }
    if (channels.count)
        tap.relay = relay_start(channels, tap.child_ends);
    if (tap.relay.process > 0) {
        job->stdout_to = tap.child_ends[0];
        job->stderr_to = tap.child_ends[are_one ? 0 : 1];
    }
    return tap;
}

static void add_file(Buffer *output, TappedFile file)
{
    uint64_t end = fs_open_status(file.descriptor).size;
    uint64_t length = end > file.start ? end - file.start : 0;
    size_t kept = length < RELAY_KEPT ? (size_t)length : RELAY_KEPT;
    char *bytes = mem_alloc(kept + 1, 1);
    if (file_read_at(file.descriptor, end - kept, bytes, kept))
        buffer_add_bytes(output, bytes, kept);
    buffer_add(output, RELAY_STREAM_END);
}

File tap_finish(Tap tap, Ending child)
{
    Buffer output = {0};
    RelayEnding ending = child_interruption() ? RELAY_HURRY
                         : child.code         ? RELAY_REPORT
                                              : RELAY_FLUSH;
    close_child_ends(&tap);
    if (tap.files[0].descriptor && ending == RELAY_REPORT)
        add_file(&output, tap.files[0]);
    if (tap.relay.process > 0)
        relay_finish(tap.relay, ending, &output);
    if (tap.files[1].descriptor && ending == RELAY_REPORT)
        add_file(&output, tap.files[1]);
    return (File){buffer_text(&output), output.length};
}
