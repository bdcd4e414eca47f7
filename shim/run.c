#include "cli.h"

#include "base/path.h"
#include "base/quote.h"
#include "diagnose/advice.h"
#include "diagnose/cure.h"
#include "intercept/bind.h"
#include "intercept/preload.h"
#include "machine/driver.h"
#include "os/environment.h"
#include "os/places.h"
#include "os/report.h"
#include "os/tap.h"
#include "report/summary.h"

#define SHELLS "sh bash dash zsh ksh fish csh tcsh"

enum { EXIT_CANNOT_START = 126 };

// Returns NULL, or why it cannot.
static const char *bind_child(Child *child, const BuildContext *context, const char *scratch)
{
    if (!scratch)
        return "--bind needs a writable temporary directory";
    // Bubblewrap would turn the 126 or 127 of a command that cannot start into 1.
    environment_apply(child->job.environment);
    return places_which(child->job.argv.items[0]) ? bind_wrap(child, context, scratch) : NULL;
}

// A shell controls its jobs through the terminal that it writes to, so it must have the real one.
static bool is_interactive_shell(Strings command)
{
    size_t last = command.count - 1;
    while (last && *command.items[last] == '-')
        last--;
    const char *program = path_base(command.items[last]);
    return text_has_word(SHELLS, program) || text_ends_with(program, "shell") ||
           text_has_word("sudo su nix", path_base(command.items[0]));
}

// The last lines must not read like success.
static void advise(const BuildContext *context, Situation situation, Ending ending, File output)
{
    const char *flags = cure_flags(context->flags);
    report(RUN_HAS_FAILED "%d)%s%s", ending.code, *flags ? " under" : "", flags);
    BuildLog log = build_log_read(output, context->nvcc.toolkit.version);
    situation.flags = context->flags;
    situation.nvcc = &context->nvcc;
    situation.has_repairs = settings_is(&context->settings, COMPAT_IS_ON);
    if (log.findings.count) {
        situation.gpus = driver_gpus(&context->settings);
        situation_add_machine(&situation, &context->settings);
    }
    Advice advice = advice_for(&log, &situation);
    Strings lines = advice_lines(&advice);
    FOR_EACH (const char *, line, lines)
        report("%s", *line);
}

// Runs the child, and then sums up. `summary` is the file that the shim's calls write to.
static Ending run_and_sum_up(const BuildContext *context, Child child, Situation situation,
                             const char *summary)
{
    Tap tap = tap_start(&child.job, !is_interactive_shell(situation.command));
    Ending ending = child_run(child);
    bool has_failed = ending.code && !child_interruption();
    File output = tap_finish(tap, has_failed             ? RELAY_REPORT
                                  : child_interruption() ? RELAY_HURRY
                                                         : RELAY_FLUSH);
    situation.reached_shim =
        summary_report(summary, &context->settings, process_succeeded(ending)).calls;
    // The command that could not start has said so already.
    if (has_failed && (ending.code < EXIT_CANNOT_START || places_which(situation.command.items[0])))
        advise(context, situation, ending, output);
    return ending;
}

static int run(Invocation invocation)
{
    static const struct option options[] = {
        {"bind", no_argument, NULL, 'b'}, CLI_FLAG_OPTIONS, CLI_LAST_OPTIONS};
    Flags flags = {0};
    bool must_bind = false;
    for (int option; (option = cli_next_flag(invocation, options, &flags)) != -1;)
        must_bind |= option == 'b';
    Strings command = cli_operands(invocation);
    if (!command.count)
        cli_usage_error(invocation, "no command to run");
    Situation situation = {command, .is_run = true, .is_bound = must_bind,
                           .variables = environment_all()};
    BuildContext context = cli_build_context(invocation, cli_flags_or_inherited(flags),
                                             command.items[0], EXIT_NO_NVCC);
    Child child = {.job.argv = command};
    // The build may well pass without us.
    if (!context.directory.root)
        process_exec(child.job);
    child.job.environment = cli_build_edits(&context);

    const char *scratch = child_make_scratch();
    const char *summary = scratch ? path_join(scratch, "summary") : NULL;
    Strings summary_edits = summary ? summary_begin(summary) : (Strings){0};
    strings_extend(&child.job.environment, summary_edits);
    child.job = preload_wrap(child.job);
    const char *problem = must_bind ? bind_child(&child, &context, scratch) : NULL;
    if (problem) {
        child_remove_scratch(scratch);
        report("%s", problem);
        return EXIT_FINDING;
    }
    bool is_silent = !summary_edits.count || settings_is(&context.settings, QUIET_IS_TRUE) ||
                     settings_is(&context.settings, MODE_IS_OFF);
    Ending ending =
        is_silent ? child_run(child) : run_and_sum_up(&context, child, situation, summary);
    child_remove_scratch(scratch);
    process_exit_like(ending);
}

const Command run_command = {
    "run", " [--fit] [--only] [--gpu LIST] [--bind] -- COMMAND...",
    "Run a build through the shim, then sum up what was changed",
    "Options:\n" CLI_FLAG_HELP
    "  --bind      reach /usr/local/cuda/bin/nvcc even if the build clears its "
    "variables\n              (needs bubblewrap, not root)\n\n"
    "If the build fails, the last lines give its error, the cause and what to type.\n\n"
    "Examples:\n"
    "  nvcc-shim run -- pip install --no-build-isolation .\n"
    "  nvcc-shim run --fit -- make\n"
    "  nvcc-shim run --only --gpu 8.9 -- cmake -B build\n",
    run};
