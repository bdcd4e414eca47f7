// What `run`, `env` and `path` start with: a compiler, and the directory for it.
#include "cli.h"

#include "preloaded.h"

#include "base/path.h"
#include "base/version.h"
#include "intercept/build_env.h"
#include "machine/driver.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "report/phrase.h"
#include "toolkits/choice.h"
#include "toolkits/layout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void cli_remark(const Settings *settings, const char *remark)
{
    if (!settings_is(settings, QUIET_IS_TRUE))
        report("%s", remark);
}

static const char *why_not(const Nvcc *nvcc, ChoiceReason reason, Needs needs)
{
    const char *title = toolkit_title(&nvcc->toolkit);
    if (reason == CHOICE_FOR_TORCH)
        return text_format("torch needs CUDA %d, not %s", version_major(needs.torch_cuda), title);
    if (reason == CHOICE_FOR_DRIVER)
        return text_format("the driver is too old for %s", title);
    return text_format("%s does not know every GPU here", title);
}

void cli_choose_toolkit(Located *located, const Settings *settings, const char *command)
{
    bool wants_best = settings_is(settings, NVCC_IS_BEST);
    if (located->failure ? located->failure != LOCATE_NOTHING : !wants_best)
        return;
    int seconds = settings_number(settings, SETTING_TIMEOUT);
    Strings modules = python_module_directories(python_for(command), seconds);
    Gpus gpus = driver_gpus(settings), unknown = {0};
    Needs needs = {&gpus, python_find_torch(modules).cuda_version};
    const Nvcc *in_use = located->failure ? NULL : &located->nvcc;
    if (in_use && !choice_shortcoming(needs, &in_use->toolkit))
        return;
    // With no other, the one that pip installed is the toolkit.
    Compilers others = choice_others(in_use, modules, seconds), candidates = {0};
    FOR_EACH (Nvcc, other, others)
        if (wants_best || layout_is_wheel(other->path))
            LIST_PUSH(&candidates, *other);
    const Nvcc *best = choice_best(needs, candidates, 0);
    // One that is too new for the driver or the GPU still beats none, and the notices say so.
    if (!best && !in_use)
        best = choice_best((Needs){&unknown, needs.torch_cuda}, candidates, 0);
    ChoiceReason reason =
        best && in_use ? choice_reason(needs, &in_use->toolkit, &best->toolkit) : CHOICE_IS_FINE;
    if (!best || (in_use && !reason))
        return;
    cli_remark(settings,
               text_format("%s; using %s at %s",
                           in_use ? why_not(in_use, reason, needs) : "there is no nvcc on PATH",
                           toolkit_title(&best->toolkit), best->path));
    *located = (Located){*best, .found_by = wants_best ? "nvcc: best" : "the active Python"};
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
    cli_choose_toolkit(&located, &context.settings, command);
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
