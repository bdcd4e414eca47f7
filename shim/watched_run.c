#include "watched_run.h"

#include "failed_compiles.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/host.h"
#include "os/tap.h"

bool watched_run_is_installer(Strings command)
{
    const char *program = path_base(command.items[0]);
    const char *first = command.count > 1 ? path_base(command.items[1]) : "";
    const char *second = command.count > 2 ? command.items[2] : "";
    if (text_after(program, "python"))
        return text_equal(first, "setup.py") ||
               (text_equal(first, "-m") && text_has_word("pip build", second));
    if (text_has_word("uv meson luarocks", program))
        return text_has_word("pip sync add build setup install make", first);
    if (text_equal(program, "cmake"))
        return !text_has_word("--build -E -P", first);
    return pattern_any_matches("pip pip3* configure", program);
}

static File with_file(File output, const char *path)
{
    File file = {.bytes = ""};
    file_read(path, ANY_SIZE, &file);
    Buffer both = {0};
    buffer_add_bytes(&both, output.bytes, output.length);
    buffer_add_bytes(&both, file.bytes, file.length);
    return (File){buffer_text(&both), both.length};
}

Watched watched_run(Child child, Strings command, const char *scratch)
{
    const char *errors = path_join(scratch, "errors");
    // A copied terminal carries no keys and no job control. An installer needs neither, and its
    // errors are seldom a compiler's.
    bool is_unseen = (host_is_terminal(STDOUT) || host_is_terminal(STDERR)) &&
                     !watched_run_is_installer(command);
    if (is_unseen)
        child.job.environment =
            strings_concat(child.job.environment, failed_compiles_begin(errors));
    Tap tap = tap_start(&child.job, is_unseen ? TAP_NO_TERMINAL : TAP_ALL);
    Ending ending = child_run(child);
    return (Watched){ending, ending.code && !child_interruption(),
                     with_file(tap_finish(tap, ending), errors), is_unseen};
}
