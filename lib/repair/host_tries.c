#include "repair/host_tries.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/child.h"
#include "os/file.h"
#include "os/fs.h"
#include "toolkits/shaped_link.h"

#include <string.h>

#define SPACES " \t\r\n"

bool host_tries_are_of_use(Strings arguments)
{
    return command_host_inputs(arguments).count > 0;
}

// gcc splits a response file at white space, minding quotes and backslashes.
static Strings words_in(const char *text)
{
    Strings words = {0};
    while (*(text += strspn(text, SPACES))) {
        Buffer word = {0};
        for (char quote = 0; *text && (quote || !strchr(SPACES, *text)); text++)
            if (*text == '\\' && text[1])
                buffer_add_char(&word, *++text);
            else if (quote ? *text == quote : strchr("\"'", *text) != NULL)
                quote = (char)(quote ? 0 : *text);
            else
                buffer_add_char(&word, *text);
        LIST_PUSH(&words, buffer_text(&word));
    }
    return words;
}

static Strings with_response_files(Strings arguments)
{
    Strings words = {0};
    FOR_EACH (const char *, argument, arguments) {
        File file;
        if (**argument == '@' && file_read(*argument + 1, OPTIONS_BYTE_LIMIT, &file))
            strings_extend(&words, words_in(file.bytes));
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
        if (pattern_any_matches("-std=* --std=*", *word))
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
    Strings inputs = command_host_inputs(with_response_files(command.arguments));
    // A response file that is still there could not be read, as a pipe cannot.
    FOR_EACH (const char *, input, inputs)
        *input += **input == '@';
    Tried tried = loop_run((Compilation){&command, inputs, run, .describe = describe});
    if (tried.refusal)
        LIST_PUSH(&tried.repairs, (Note){NOTE_NOT_REPAIRED, .text = tried.refusal});
    return tried;
}
