// What `run`, `env` and `path` start with: a compiler, and the directory for it.
#include "cli.h"

#include "preloaded.h"

#include "base/path.h"
#include "intercept/build_env.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "report/phrase.h"
#include "toolkits/choice.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void cli_remark(const Settings *settings, const char *remark)
{
    if (!settings_is(settings, QUIET_IS_TRUE))
        report("%s", remark);
}

void cli_choose_toolkit(Located *located, const Settings *settings, const char *command)
{
    const char *remark =
        choice_switch(located, settings, command ? STRINGS(command) : (Strings){0});
    if (remark)
        cli_remark(settings, remark);
}

Flags cli_flags_or_inherited(Flags given)
{
    return *flags_text(given) ? given : flags_parse(shaped_link_of(places_which("nvcc")).flags);
}

Flags cli_flags_in_force(const char *toolkit_dir)
{
    Flags own =
        flags_parse(toolkit_dir ? fs_link_target(path_join(toolkit_dir, FLAGS_LINK)) : NULL);
    Flags enclosing = flags_parse(environment_get(FLAGS_VARIABLE));
    return (Flags){own.fit || enclosing.fit, own.only || enclosing.only,
                   enclosing.gpus ? enclosing.gpus : own.gpus};
}

BuildContext cli_build_context(Invocation invocation, Flags flags, const char *command,
                               int status_without_nvcc)
{
    BuildContext context = {.settings = cli_settings(), .flags = flags, .command = command};
    flags_apply(flags, &context.settings);
    build_env_yield_to_later_toolkit();
    Located located = locate((Search){.settings = &context.settings, .homes_first = true});
    Strings words = command ? cli_operands(invocation) : (Strings){0};
    context.python = python_of_command(words);
    const char *remark = choice_switch(&located, &context.settings, words);
    if (remark)
        cli_remark(&context.settings, remark);
    context.shim = invocation.self ? fs_resolve(invocation.self) : NULL;
    if (located.failure == LOCATE_NOTHING && command)
        preloaded_run_without_nvcc(&context, cli_operands(invocation));
    if (located.failure || !context.shim) {
        report("%s", located.failure ? phrase_locate_failure(&located, &context.settings)
                                     : "cannot find its own file; use its full path");
        exit(status_without_nvcc);
    }
    context.nvcc = located.nvcc;
    context.directory = shaped_dir_ensure(&context.nvcc, flags, context.shim,
                                          settings_number(&context.settings, SETTING_TIMEOUT));
    if (!context.directory.root)
        report(
            "cannot make the toolkit-shaped directory: %s; set XDG_DATA_HOME to a writable place",
            strerror(errno));
    else if (context.directory.is_temporary)
        report(
            "warning: this home cannot hold the toolkit-shaped directory, so it is the temporary "
            "%s, which builds will record; set XDG_DATA_HOME to a lasting place of your own",
            context.directory.root);
    return context;
}

Strings cli_build_edits(const BuildContext *context)
{
    Setup setup = build_env_make(context);
    FOR_EACH (const char *, remark, setup.remarks)
        cli_remark(&context->settings, *remark);
    return setup.edits;
}
