#include "os/caller.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHELLS "sh dash bash ash zsh ksh busybox"

static const char *link_of(long process, const char *name)
{
    const char *target = fs_link_target(text_format("/proc/%ld/%s", process, name));
    return target ? target : "";
}

static File contents_of(long process, const char *name)
{
    File file;
    return file_read_stream(text_format("/proc/%ld/%s", process, name), ANY_SIZE, &file)
               ? file
               : (File){.bytes = ""};
}

static long parent_of(long process)
{
    File status = contents_of(process, "status");
    const char *number = text_after_marker(status.bytes, status.length, "\nPPid:");
    return number ? strtol(number, NULL, 10) : 0;
}

static const char *last_argument_of(long process)
{
    File line = contents_of(process, "cmdline");
    const char *last = line.bytes;
    while (last + strlen(last) + 1 < line.bytes + line.length)
        last += strlen(last) + 1;
    return last;
}

Caller caller_find(void)
{
    long self = getpid(), command = self, caller = getppid();
    while (text_has_word(SHELLS, path_base(link_of(caller, "exe")))) {
        command = caller;
        caller = parent_of(caller);
    }
    const char *output = link_of(command, "fd/1"), *own_errors = link_of(caller, "fd/2");
    return (Caller){
        path_base(link_of(caller, "exe")), command == self ? "" : last_argument_of(getppid()),
        .reads_output = text_after(output, "pipe:") && !text_equal(output, link_of(caller, "fd/1")),
        .discards_errors = text_equal(link_of(self, "fd/2"), "/dev/null") && *own_errors &&
                           !text_equal(own_errors, "/dev/null")};
}
