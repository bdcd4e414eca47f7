#include "repair/memory_queue.h"

#include "base/path.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/lock.h"
#include "os/report.h"

#include <string.h>

#define QUEUE_VARIABLE "_NVCC_SHIM_QUEUE"

// A running compile holds one seat, and whoever holds the door is next. The file has a line for
// each limit that has been set.
enum {
    DOOR,
    FIRST_SEAT,
    SEATS = 1024,
    KILL_SIGNAL = 9,
    SHELLS_STATUS_FOR_KILL = 128 + KILL_SIGNAL
};

const char *memory_queue_begin(const char *scratch)
{
    return environment_edit(QUEUE_VARIABLE, path_join(scratch, "queue"));
}

static int limit_of(const MemoryQueue *queue)
{
    File file = {.bytes = ""};
    file_read_open(queue->file, ANY_SIZE, &file);
    int limit = SEATS;
    Strings lines = text_split(file.bytes, "\n");
    FOR_EACH (const char *, line, lines) {
        int number = text_take_number(line);
        limit = number > 0 && number < limit ? number : limit;
    }
    return limit;
}

// Other than this process.
static int running(const MemoryQueue *queue)
{
    int count = 0;
    for (int seat = FIRST_SEAT; seat < FIRST_SEAT + SEATS; seat++)
        count += lock_is_held(queue->file, seat);
    return count;
}

static bool take_door(const MemoryQueue *queue)
{
    while (!lock_try(queue->file, DOOR))
        if (!lock_pause())
            return false;
    return true;
}

static void take_seat(MemoryQueue *queue)
{
    for (queue->seat = FIRST_SEAT; !lock_try(queue->file, queue->seat);)
        queue->seat++;
}

MemoryQueue memory_queue_enter(void)
{
    const char *path = environment_or(QUEUE_VARIABLE, NULL);
    MemoryQueue queue = {.file = path ? lock_open(path, false) : -1};
    if (queue.file < 0)
        return queue;
    // A compile that this one starts would wait for its own parent.
    environment_apply(STRINGS(QUEUE_VARIABLE));
    if (limit_of(&queue) < SEATS && take_door(&queue))
        while (running(&queue) >= limit_of(&queue) && lock_pause())
            continue;
    take_seat(&queue);
    lock_release(queue.file, DOOR);
    return queue;
}

// The kernel kills the largest process, which is seldom the one that we started.
static bool was_killed(Ending ending, const char *messages)
{
    static const char *const signs[] = {
        "Killed signal terminated program", "internal compiler error: Killed",
        "died due to signal 9", "unable to execute command: Killed", "terminated with signal 9"};
    bool has_sign = text_equal(messages, "Killed\n") || text_ends_with(messages, "\nKilled\n");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        has_sign |= strstr(messages, signs[i]) != NULL;
    return ending.signal == KILL_SIGNAL || ending.code == SHELLS_STATUS_FOR_KILL ||
           (ending.code && has_sign);
}

bool memory_queue_wait_after_kill(MemoryQueue *queue, Ending ending, const char *messages)
{
    if (queue->file < 0 || queue->is_alone || child_interruption() || !was_killed(ending, messages))
        return false;
    int limit = (running(queue) + 1) / 2;
    limit = limit ? limit : 1;
    limit = limit < limit_of(queue) ? limit : limit_of(queue);
    file_write_text(queue->file, text_format("%d\n", limit));
    report("a compile was killed, as for lack of memory; it runs again when the others have "
           "finished, and this build then runs at most %d at once",
           limit);
    lock_release(queue->file, queue->seat);
    if (!take_door(queue))
        return false;
    while (running(queue))
        if (!lock_pause())
            return false;
    // It keeps the door.
    queue->is_alone = true;
    return true;
}
