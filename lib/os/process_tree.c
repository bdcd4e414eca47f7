#include "os/process_tree.h"

#include "base/path.h"
#include "os/fs.h"

#include <signal.h>
#include <stdlib.h>

typedef struct {
    long process, parent;
} Kin;

typedef LIST(Kin) Family;

File process_tree_file(long process, const char *name)
{
    File file;
    return file_read_stream(text_format("/proc/%ld/%s", process, name), ANY_SIZE, &file)
               ? file
               : (File){.bytes = ""};
}

const char *process_tree_link(long process, const char *name)
{
    const char *target = fs_link_target(text_format("/proc/%ld/%s", process, name));
    return target ? target : "";
}

const char *process_tree_program(long process)
{
    return path_base(process_tree_link(process, "exe"));
}

long process_tree_parent(long process)
{
    File status = process_tree_file(process, "status");
    const char *number = text_after_marker(status.bytes, status.length, "\nPPid:");
    return number ? strtol(number, NULL, 10) : 0;
}

static Family all_processes(void)
{
    Family all = {0};
    Strings names = fs_list("/proc");
    FOR_EACH (const char *, name, names) {
        long process = strtol(*name, NULL, 10);
        if (process > 0)
            LIST_PUSH(&all, (Kin){process, process_tree_parent(process)});
    }
    return all;
}

void process_tree_end_leaves(long root)
{
    MemMark mark = mem_mark();
    Family all = all_processes(), below = {0};
    LIST_PUSH(&below, (Kin){.process = root});
    for (size_t i = 0; i < below.count; i++) {
        size_t before = below.count;
        FOR_EACH (const Kin, kin, all)
            if (kin->parent == below.items[i].process)
                LIST_PUSH(&below, *kin);
        if (below.count == before)
            kill((pid_t)below.items[i].process, SIGTERM);
    }
    mem_release_to(mark);
}
