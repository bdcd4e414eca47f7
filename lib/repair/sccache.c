#include "repair/sccache.h"

#include "base/path.h"
#include "base/quote.h"
#include "decision/choose_steps.h"
#include "machine/cache.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/held_stream.h"
#include "os/host.h"

#include <string.h>

// sccache asks twice in a row, the second time with a --keep-dir.
enum { SECONDS_TO_REMEMBER = 10 };

static const char *key_of(const Decision *decision)
{
    Strings words = STRINGS("sccache", fs_absolute("."));
    Strings arguments = edited_arguments(edits_apply(&decision->request, decision->edits));
    FOR_EACH (const char *, argument, arguments)
        if (!text_equal(*argument, "--keep-dir") && !strstr(*argument, "/sccache_nvcc"))
            strings_extend(&words, STRINGS(*argument, fs_identity(*argument)));
    return strings_join(words, " ");
}

bool sccache_is_asking(const Request *request)
{
    return request_option(request, OPTION_DRY_RUN) && text_equal(host_parent_name(), "sccache");
}

static Ending try_compile(const Decision *decision, const Located *located, Job surroundings)
{
    const Request *request = &decision->request;
    const char *key = key_of(decision),
               *scratch = cache_load(key).count ? NULL : child_make_scratch();
    if (!scratch)
        return (Ending){0};
    Edits edits = edits_copy(decision->edits);
    edits_remove_all(&edits, request->others, OPTION_DRY_RUN);
    edits_remove_all(&edits, request->others, OPTION_OUTPUT);
    edits_append(&edits, STRINGS("--keep-dir", scratch, "-o", path_join(scratch, "output")));
    Edited edited = edits_apply(request, edits);
    Job job = locate_job(located, edited_arguments_to_fit(edited, file_for_exec), edited.unset);
    // sccache pairs the lines of its two answers by their numbers, so nothing may come before them.
    int shown = surroundings.stderr_to > 0 ? surroundings.stderr_to : STDERR;
    HeldStream messages = held_stream_begin(shown);
    surroundings.stderr_to = messages.entrance;
    Ending ending = child_run((Child){.job = process_in(surroundings, job)});
    File text = held_stream_end(messages);
    child_remove_scratch(scratch);
    if (process_succeeded(ending))
        cache_store(key, STRINGS("passes"), SECONDS_TO_REMEMBER);
    else
        file_write(shown, text.bytes, text.length);
    return ending;
}

// sccache takes a line with -E and nvcc's macro for a preprocessor, and runs it every time. It
// needs the line for PATH.
static Ending list_one_step(const Build *build, const char *nvcc)
{
    Strings command = STRINGS(nvcc);
    FOR_EACH (const char *, word, build->decision.request.argv)
        if (!text_equal(*word, "--dryrun"))
            LIST_PUSH(&command, *word);
    Strings step = STRINGS("/bin/sh", "-c", text_format("exec %s;", quote_sh_command(command)),
                           "sh", "-E", "-D__CUDACC__");
    int shown = build->runner.surroundings.stderr_to;
    const char *lines = text_format("#$ PATH=%s\n#$ %s\n", environment_or("PATH", "/usr/bin:/bin"),
                                    quote_sh_command(step));
    return (Ending){.code = !file_write_text(shown > 0 ? shown : STDERR, lines)};
}

Ending sccache_answer(Build *build, const char *nvcc, bool may_repair)
{
    build_prepare(build);
    if (steps_are_needed(&build->decision.steps) || !decision_builds(&build->decision)) {
        Ending ending = list_one_step(build, nvcc);
        // That step tells of itself.
        build->decision = (Decision){.request = build->decision.request};
        return ending;
    }
    Ending ending = may_repair ? try_compile(&build->decision, build->runner.located,
                                             build->runner.surroundings)
                               : (Ending){0};
    return process_succeeded(ending) ? build_run(build) : ending;
}
