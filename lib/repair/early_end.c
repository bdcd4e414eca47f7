#include "repair/early_end.h"

#include "os/fs.h"
#include "repair/repair.h"

// Time for the errors further down in the same file, so that one more try can repair them all.
enum { LOOKS_AFTER_ERROR = 3 };

static const char *messages_so_far(EarlyEnd *early)
{
    File file = {.bytes = ""};
    file_read_open(early->messages.store, ANY_SIZE, &file);
    while (file.length && file.bytes[file.length - 1] != '\n')
        file.length--;
    early->length_seen = file.length;
    return text_copy(file.bytes, file.length);
}

static bool has_new_error(EarlyEnd *early)
{
    size_t before = early->length_seen;
    return fs_open_status(early->messages.store).size > before &&
           tool_errors_in(messages_so_far(early) + before).count;
}

static bool starts_with_repairable_error(EarlyEnd *early)
{
    const Repair *repair = repair_for_first(tool_errors_in(messages_so_far(early)));
    return repair && !strings_contain(early->used_repairs, repair->id);
}

static bool is_in_vain(void *self)
{
    EarlyEnd *early = self;
    MemMark mark = mem_mark();
    if ((early->looks_since_error || has_new_error(early)) &&
        early->looks_since_error++ == LOOKS_AFTER_ERROR)
        early->has_ended = starts_with_repairable_error(early);
    mem_release_to(mark);
    return early->has_ended;
}

Watch early_end_watch(EarlyEnd *early)
{
    return (Watch){is_in_vain, early};
}

File early_end_messages(const EarlyEnd *early, File all)
{
    return early->has_ended ? (File){text_copy(all.bytes, early->length_seen), early->length_seen}
                            : all;
}
