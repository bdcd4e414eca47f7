#include "failed_compiles.h"

#include "os/child.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/tap.h"
#include "repair/configure_check.h"

#define ERRORS_VARIABLE "_NVCC_SHIM_ERRORS"

Strings failed_compiles_begin(const char *path)
{
    return file_replace(path, "", 0, 0600) ? STRINGS(environment_edit(ERRORS_VARIABLE, path))
                                           : (Strings){0};
}

// Errors that the build hides from the user are those of a probe, and no cause of its failure.
static bool shows_its_errors(Strings argv)
{
    return (host_is_terminal(STDERR) || text_has_word("ninja ccache", host_parent_name())) &&
           !configure_check_is(strings_from(argv.items + 1), fs_absolute("."));
}

void failed_compiles_watch(const char *self, Strings argv)
{
    const char *path = environment_get(ERRORS_VARIABLE);
    // The program that `nvcc --run` starts needs the real terminal.
    if (!path || !self || strings_contain(argv, "--run") || strings_contain(argv, "-run") ||
        !shows_its_errors(argv))
        return;
    Child child = {{argv, self, .environment = STRINGS(ERRORS_VARIABLE)},
                   .may_get_signals_twice = true};
    Tap tap = tap_start(&child.job, TAP_ERRORS);
    Ending ending = child_run(child);
    File errors = tap_finish(tap, ending);
    if (errors.length)
        file_append(path, errors.bytes, false);
    process_exit_like(ending);
}
