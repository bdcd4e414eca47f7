#include "os/caller.h"

#include "base/path.h"
#include "os/fs.h"
#include "os/process_tree.h"

#include <string.h>
#include <unistd.h>

#define GO_BETWEENS "sh dash bash ash zsh ksh busybox ccache"

static const char *link_of(long process, const char *name)
{
    const char *target = fs_link_target(text_format("/proc/%ld/%s", process, name));
    return target ? target : "";
}

static Strings arguments_of(long process)
{
    File line = process_tree_file(process, "cmdline");
    Strings arguments = {0};
    for (const char *at = line.bytes; at < line.bytes + line.length; at += strlen(at) + 1)
        LIST_PUSH(&arguments, at);
    return arguments;
}

static bool discards_errors(long process)
{
    return text_equal(link_of(process, "fd/2"), "/dev/null");
}

Caller caller_find(void)
{
    long command = getpid(), caller = getppid();
    Caller found = {.discards_errors = discards_errors(command)};
    while (text_has_word(GO_BETWEENS, path_base(link_of(caller, "exe")))) {
        Strings arguments = arguments_of(caller);
        if (arguments.count > 1)
            LIST_PUSH(&found.scripts,
                      arguments.items[*arguments.items[1] == '-' ? arguments.count - 1 : 1]);
        // It holds back the compiler's messages, and then writes them to its own stderr.
        if (text_equal(path_base(link_of(caller, "exe")), "ccache"))
            found.discards_errors = discards_errors(caller);
        command = caller;
        caller = process_tree_parent(caller);
    }
    const char *output = link_of(command, "fd/1");
    found.program = path_base(link_of(caller, "exe"));
    found.reads_output =
        text_after(output, "pipe:") && !text_equal(output, link_of(caller, "fd/1"));
    found.discards_errors &= *found.program && !discards_errors(caller);
    return found;
}
