#include "repair/host_tries.h"

#include "base/path.h"
#include "os/child.h"
#include "os/file.h"
#include "os/fs.h"
#include "repair/configure_check.h"
#include "toolkits/shaped_link.h"

#include <string.h>

bool host_tries_are_of_use(Strings arguments)
{
    FOR_EACH (const char *, argument, arguments)
        if (**argument != '-' || !(*argument)[1])
            return true;
    return false;
}

bool host_tries_compile_cxx(Strings arguments)
{
    FOR_EACH (const char *, argument, arguments) {
        const char *ending = strrchr(*argument, '.');
        if (ending && text_has_word(".cc .cpp .cxx .C", ending))
            return !configure_check_is(arguments, fs_absolute("."));
    }
    return false;
}

// Only to see -c and -std, so quotes need no care.
static Strings with_response_files(Strings arguments)
{
    Strings words = {0};
    FOR_EACH (const char *, argument, arguments) {
        File file;
        if (**argument == '@' && file_read(*argument + 1, OPTIONS_BYTE_LIMIT, &file))
            strings_extend(&words, text_split(file.bytes, " \t\r\n\"'"));
        else
            LIST_PUSH(&words, *argument);
    }
    return words;
}

static FailedCommand describe(void *self)
{
    const HostCommand *host = self;
    Nvcc *nvcc = mem_alloc(1, sizeof *nvcc);
    FailedCommand command = {host->compiler, with_response_files(host->arguments), .links = true,
                             .nvcc = nvcc, .seconds = host->seconds};
    const char *path =
        host->toolkit_dir ? fs_link_target(path_join(host->toolkit_dir, COMPILER_LINK)) : NULL;
    if (path) {
        *nvcc = probe_nvcc(path, host->seconds);
        command.toolkit_dir = host->toolkit_dir;
    }
    FOR_EACH (const char *, word, command.words) {
        command.links &= !text_has_word("-c -S -E -M -MM -fsyntax-only", *word);
        if (text_matches("-std=* --std=*", *word))
            command.dialect = strchr(*word, '=') + 1;
    }
    return command;
}

static Ending run(void *self, const Additions *additions, Job surroundings)
{
    const HostCommand *host = self;
    Job job = host->compiler;
    job.argv = strings_concat(job.argv, additions->early);
    FOR_EACH (const char *, argument, host->arguments)
        if (!strings_contain(additions->dropped, *argument))
            LIST_PUSH(&job.argv, *argument);
    strings_extend(&job.argv, additions->late);
    if (additions->dialect)
        LIST_PUSH(&job.argv, text_format("-std=%s", additions->dialect));
    return child_run((Child){.job = process_in(surroundings, job), .may_get_signals_twice = true});
}

Tried host_tries_run(HostCommand command)
{
    return loop_run((Compilation){&command, command.arguments, run, .describe = describe});
}
