#include "os/caller.h"

#include "os/process_tree.h"

#include <string.h>
#include <unistd.h>

#define GO_BETWEENS "sh dash bash ash zsh ksh busybox ccache"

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
    return text_equal(process_tree_link(process, "fd/2"), "/dev/null");
}

Caller caller_find(void)
{
    long command = getpid(), caller = getppid();
    Caller found = {.discards_errors = discards_errors(command)};
    while (text_has_word(GO_BETWEENS, process_tree_program(caller))) {
        Strings arguments = arguments_of(caller);
        if (arguments.count > 1)
            LIST_PUSH(&found.scripts,
                      arguments.items[*arguments.items[1] == '-' ? arguments.count - 1 : 1]);
        // It holds back the compiler's messages, and then writes them to its own stderr.
        if (text_equal(process_tree_program(caller), "ccache"))
            found.discards_errors = discards_errors(caller);
        command = caller;
        caller = process_tree_parent(caller);
    }
    const char *output = process_tree_link(command, "fd/1");
    found.program = process_tree_program(caller);
    found.reads_output =
        text_after(output, "pipe:") && !text_equal(output, process_tree_link(caller, "fd/1"));
    found.discards_errors &= *found.program && !discards_errors(caller);
    return found;
}
