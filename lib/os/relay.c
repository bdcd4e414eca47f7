#include "os/relay.h"

#include "os/file.h"
#include "os/signals.h"
#include "os/terminal.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PIECE = 64 << 10,
    LARGEST_PIPE = 1 << 20,
    TICK_MILLISECONDS = 50,
    TICKS_IN_A_HURRY = 20,
    RELAY_STAYS = 's',
};

static bool is_ready(int descriptor, short event, int milliseconds)
{
    return poll(&(struct pollfd){descriptor, event, 0}, 1, milliseconds) > 0;
}

// Another program may have made the stream non-blocking.
static bool write_all(int to, const char *bytes, size_t length)
{
    while (length) {
        ssize_t count = write(to, bytes, length);
        if (count < 0 && (errno != EAGAIN || !is_ready(to, POLLOUT, -1)))
            return false;
        bytes += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
    return true;
}

// The child's next write then fails as ours did, with SIGPIPE for a pipe.
static void shut(Channel *channel)
{
    close(channel->from);
    close(channel->to);
    channel->from = channel->to = -1;
}

// Others may write to the same pipe, which keeps only a write of up to PIPE_BUF bytes whole.
static bool write_lines(int to, const char *bytes, size_t length)
{
    for (size_t piece; length; bytes += piece, length -= piece) {
        piece = length > PIPE_BUF ? PIPE_BUF : length;
        while (piece && piece < length && bytes[piece - 1] != '\n')
            piece--;
        piece = piece ? piece : PIPE_BUF;
        if (!write_all(to, bytes, piece))
            return false;
    }
    return true;
}

static void remember(Channel *channel, const char *bytes, size_t length)
{
    size_t at = channel->passed % RELAY_KEPT, room = RELAY_KEPT - at;
    size_t first = length < room ? length : room;
    memcpy(channel->ring + at, bytes, first);
    memcpy(channel->ring, bytes + first, length - first);
    channel->passed += length;
}

// Reads all that is waiting, so that it ends where one of the child's writes did.
static void pass_on_piece(Channel *channel)
{
    static char bytes[LARGEST_PIPE];
    if (channel->is_terminal)
        terminal_copy_size(channel->to, channel->from);
    ssize_t count = read(channel->from, bytes, sizeof bytes);
    if (count > 0)
        remember(channel, bytes, (size_t)count);
    if (count <= 0 || !write_lines(channel->to, bytes, (size_t)count))
        shut(channel);
}

// A daemon may never fall silent, so this stops after as much as can have been waiting.
static void drain(Channel *channel)
{
    size_t limit = channel->passed + LARGEST_PIPE;
    while (channel->passed <= limit && is_ready(channel->from, POLLIN, 0))
        pass_on_piece(channel);
}

static void send_ring(const Channel *channel, int line)
{
    size_t at = channel->passed % RELAY_KEPT;
    if (channel->passed >= RELAY_KEPT)
        write_all(line, channel->ring + at, RELAY_KEPT - at);
    write_all(line, channel->ring, at);
    write_all(line, RELAY_STREAM_END, strlen(RELAY_STREAM_END));
}

static bool has_open(Channels channels)
{
    return channels.items[0].from >= 0 || channels.items[channels.count - 1].from >= 0;
}

// The answer is one byte that says whether the relay stays, then the output if that was asked for.
static void answer(Channels channels, int line)
{
    char ending = RELAY_FLUSH;
    bool is_asked = read(line, &ending, 1) == 1;
    FOR_EACH (Channel, channel, channels)
        drain(channel);
    write_all(line, &(char){has_open(channels) ? RELAY_STAYS : 0}, is_asked);
    FOR_EACH (Channel, channel, channels)
        if (ending == RELAY_REPORT)
            send_ring(channel, line);
    close(line);
}

// Waits for something to do, and does it. Returns whether a question has come on the line.
static bool serve_once(Channels channels, int line)
{
    // Asking for no event on `to` still tells when its reader has gone.
    struct pollfd watched[5] = {{line, POLLIN, 0}};
    for (size_t i = 0; i < channels.count; i++) {
        watched[1 + 2 * i] = (struct pollfd){channels.items[i].from, POLLIN, 0};
        watched[2 + 2 * i] = (struct pollfd){channels.items[i].to, 0, 0};
    }
    poll(watched, (nfds_t)(1 + 2 * channels.count), -1);
    for (size_t i = 0; i < channels.count; i++) {
        Channel *channel = &channels.items[i];
        if (watched[1 + 2 * i].revents)
            pass_on_piece(channel);
        else if (watched[2 + 2 * i].revents & (POLLERR | POLLHUP))
            shut(channel);
    }
    return watched[0].revents;
}

static _Noreturn void serve(Channels channels, int line)
{
    // Whatever ends or stops the build, its last words must still come out.
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    for (int stream = 0; stream <= STDERR; stream++)
        if (stream != channels.items[0].to && stream != channels.items[channels.count - 1].to)
            close(stream);
    FOR_EACH (Channel, channel, channels)
        channel->ring = mem_alloc(RELAY_KEPT, 1);
    while (!serve_once(channels, line))
        continue;
    answer(channels, line);
    while (has_open(channels))
        serve_once(channels, -1);
    _exit(0);
}

Relay relay_start(Channels channels, const int child_ends[2])
{
    int ends[2];
    Relay relay = {0};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0) {
        int far_end = file_make_private(ends[1]);
        relay.line = file_make_private(ends[0]);
        relay.process = fork();
        if (relay.process == 0) {
            close(relay.line);
            close(child_ends[0]);
            close(child_ends[1]);
            serve(channels, far_end);
        }
        close(far_end);
    }
    FOR_EACH (Channel, channel, channels)
        close(channel->from);
    return relay;
}

// The relay may be stuck behind a reader that has stopped, and our fatal signals are held.
static bool wait_for_answer(int line, RelayEnding ending)
{
    for (int tick = 0; !is_ready(line, POLLIN, TICK_MILLISECONDS); tick++)
        if ((ending == RELAY_HURRY && tick == TICKS_IN_A_HURRY) || signals_is_pending(SIGINT) ||
            signals_is_pending(SIGTERM))
            return false;
    return true;
}

void relay_finish(Relay relay, RelayEnding ending, Buffer *output)
{
    char fate = RELAY_STAYS;
    if (file_write(relay.line, &(char){(char)ending}, 1) && wait_for_answer(relay.line, ending) &&
        read(relay.line, &fate, 1) == 1) {
        char piece[PIECE];
        for (ssize_t count; (count = read(relay.line, piece, sizeof piece)) > 0;)
            buffer_add_bytes(output, piece, (size_t)count);
    }
    close(relay.line);
    if (fate != RELAY_STAYS)
        process_wait(relay.process);
}
