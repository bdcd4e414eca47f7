// What `run`, `env` and `path` start with: a compiler, and the directory for it.
#include "cli.h"

#include "base/path.h"
#include "intercept/build_env.h"
#include "intercept/preload.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "report/phrase.h"
#include "toolkits/choice.h"
#include "toolkits/provide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void cli_remark(const Settings *settings, const char *remark)
{
    if (!settings_is(settings, QUIET_IS_TRUE))
        report("%s", remark);
}

Flags cli_flags_or_inherited(Flags given)
{
    Flags inherited = flags_parse(shaped_link_of(places_which("nvcc")).flags);
    Flags flags = given.fit || given.only || given.gpus ? given : inherited;
    // The choice of a toolkit stands apart from what is built with it.
    flags.cuda = given.cuda ? given.cuda : inherited.cuda;
    return flags;
}

Flags cli_flags_in_force(const char *toolkit_dir)
{
    Flags own =
        flags_parse(toolkit_dir ? fs_link_target(path_join(toolkit_dir, FLAGS_LINK)) : NULL);
    Flags enclosing = flags_parse(environment_get(FLAGS_VARIABLE));
    return (Flags){own.fit || enclosing.fit, own.only || enclosing.only,
                   enclosing.gpus ? enclosing.gpus : own.gpus,
                   enclosing.cuda ? enclosing.cuda : own.cuda};
}

// Exits with `status` if --cuda cannot be met.
static Located find_toolkit(BuildContext *context, Strings command, int status)
{
    const Settings *settings = &context->settings;
    build_env_yield_to_later_toolkit();
    Located located = locate((Search){.settings = settings, .homes_first = true});
    Provided provided = {0};
    if (provide_is_asked(settings)) {
        // As a flag, it also holds for a bare rebuild.
        context->flags.cuda = settings->values[SETTING_CUDA].meaning;
        provided = provide_toolkit(&located, settings, command);
    } else {
        context->flags.cuda = NULL;
        provided.remark = choice_switch(&located, settings, command);
    }
    if (provided.problem) {
        report("%s", provided.problem);
        exit(status);
    }
    if (provided.remark)
        cli_remark(settings, provided.remark);
    return located;
}

static void make_directory(BuildContext *context)
{
    int seconds = settings_number(&context->settings, SETTING_TIMEOUT);
    context->directory = shaped_dir_ensure(&context->nvcc, context->flags, context->shim, seconds);
    if (!context->directory.root) {
        report(
            "cannot make the toolkit-shaped directory: %s; set XDG_DATA_HOME to a writable place",
            strerror(errno));
        // Without it the command would get another toolkit than the one asked for.
        if (context->flags.cuda)
            exit(EXIT_FINDING);
        return;
    }
    if (context->directory.is_temporary)
        report(
            "warning: this home cannot hold the toolkit-shaped directory, so it is the temporary "
            "%s, which builds will record; set XDG_DATA_HOME to a lasting place of your own",
            context->directory.root);
    if (!context->flags.cuda)
        return;
    Provided compiler = provide_host_compiler(&context->nvcc, context->directory.root, seconds);
    // The build may name a host compiler of its own.
    if (compiler.problem)
        report("warning: %s", compiler.problem);
    else if (compiler.remark)
        cli_remark(&context->settings, compiler.remark);
}

BuildContext cli_build_context(Invocation invocation, Flags flags, const char *command,
                               int status_without_nvcc)
{
    Strings words = command ? cli_operands(invocation) : (Strings){0};
    BuildContext context = {.settings = cli_settings(),
                            .flags = flags,
                            .command = command,
                            .python = python_of_command(words),
                            .shim = invocation.self ? fs_resolve(invocation.self) : NULL};
    flags_apply(flags, &context.settings);
    Located located = find_toolkit(&context, words, status_without_nvcc);
    // `run` can still repair NVRTC, and an nvcc that the build names by its path.
    if (located.failure == LOCATE_NOTHING && command && context.shim &&
        preload_is_wanted(&context.settings))
        return context;
    if (located.failure || !context.shim) {
        report("%s", located.failure ? phrase_locate_failure(&located, &context.settings)
                                     : "cannot find its own file; use its full path");
        exit(status_without_nvcc);
    }
    context.nvcc = located.nvcc;
    make_directory(&context);
    return context;
}

Strings cli_build_edits(const BuildContext *context)
{
    Setup setup = build_env_make(context);
    FOR_EACH (const char *, remark, setup.remarks)
        cli_remark(&context->settings, *remark);
    return setup.edits;
}
