#include "cli.h"
#include "python_run.h"
#include "watched_run.h"

#include "base/path.h"
#include "build_tools/cmake_folder.h"
#include "build_tools/cmake_suffix.h"
#include "diagnose/failed_run.h"
#include "intercept/bind.h"
#include "intercept/preload.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "repair/memory_queue.h"
#include "report/summary.h"

enum { EXIT_CANNOT_START = 126 };

// Returns NULL, or why it cannot.
static const char *bind_child(Child *child, const BuildContext *context, const char *scratch)
{
    if (!context->nvcc.path)
        return "--bind needs an nvcc to stand in front of";
    if (!scratch)
        return "--bind needs a writable temporary directory";
    // Bubblewrap would turn the 126 or 127 of a command that cannot start into 1.
    environment_apply(child->job.environment);
    return places_which(child->job.argv.items[0]) ? bind_wrap(child, context, scratch) : NULL;
}

// A pip, uv or cmake command may get a second try, which then replaces `*command`.
static Watched run_tries(const BuildContext *context, Child child, Strings *command,
                         const char *scratch)
{
    Watched watched = watched_run(child, *command, scratch);
    if (!watched.has_failed || child.inside_report)
        return watched;
    Strings again = python_run_again(*command, watched.output, &context->settings);
    if (!again.count)
        again = cmake_suffix_run_again(*command, watched.output, context);
    if (!again.count)
        return watched;
    // What starts the command stays in front of it.
    child.job.argv.count -= command->count;
    child.job.argv = strings_concat(child.job.argv, again);
    *command = again;
    return watched_run(child, again, scratch);
}

// `summary` is the file that the shim's calls have written to since the file time `start`.
static void sum_up(const BuildContext *context, Situation situation, Watched watched,
                   const char *summary, int64_t start)
{
    const Settings *settings = &context->settings;
    bool succeeded = process_succeeded(watched.ending);
    Summary sum = summary_report(summary, settings, succeeded);
    if (succeeded && !sum.has_built && (context->flags.fit || context->flags.gpus))
        summary_report_unbuilt_cuda(start, settings);
    if (succeeded) {
        python_run_report_cached(situation.command, start, settings);
        cmake_folder_report_real_nvcc(situation.command, start);
    }
    situation.flags = context->flags;
    situation.nvcc = context->nvcc.path ? &context->nvcc : NULL;
    situation.reached_shim = sum.calls;
    situation.failures = sum.failures;
    situation.output_is_unseen = watched.is_unseen;
    // The command that could not start has said so already.
    if (watched.has_failed &&
        (watched.ending.code < EXIT_CANNOT_START || places_which(situation.command.items[0])))
        failed_run_report(situation, settings, watched.ending.code, watched.output);
}

// `summary` is NULL if an enclosing `run` sums up, or nobody can.
static Ending run_and_sum_up(const BuildContext *context, Child child, Situation situation,
                             const char *summary)
{
    bool is_quiet = settings_is(&context->settings, QUIET_IS_TRUE);
    if (!summary || settings_is(&context->settings, MODE_IS_OFF) ||
        (is_quiet && !watched_run_is_installer(situation.command)))
        return child_run(child);
    int64_t start = fs_status(summary).modified;
    Watched watched = run_tries(context, child, &situation.command, path_parent(summary));
    if (!is_quiet)
        sum_up(context, situation, watched, summary, start);
    return watched.ending;
}

static int run(Invocation invocation)
{
    static const struct option options[] = {
        {"bind", no_argument, NULL, 'b'}, CLI_BUILD_OPTIONS, CLI_LAST_OPTIONS};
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
    if (context.nvcc.path && !context.directory.root)
        process_exec(child.job);
    child.job.environment = cli_build_edits(&context);

    const char *scratch = child_make_scratch();
    const char *summary = scratch ? path_join(scratch, "summary") : NULL;
    Strings summary_edits = summary ? summary_begin(summary) : (Strings){0};
    strings_extend(&child.job.environment, summary_edits);
    if (summary_edits.count && settings_is(&context.settings, COMPAT_IS_ON))
        LIST_PUSH(&child.job.environment, memory_queue_begin(scratch));
    child.job = preload_wrap(child.job);
    const char *problem = must_bind ? bind_child(&child, &context, scratch) : NULL;
    if (problem) {
        child_remove_scratch(scratch);
        report("%s", problem);
        return EXIT_FINDING;
    }
    Ending ending =
        run_and_sum_up(&context, child, situation, summary_edits.count ? summary : NULL);
    child_remove_scratch(scratch);
    process_exit_like(ending);
}

const Command run_command = {
    "run", " [--fit] [--only] [--gpu LIST] [--cuda RELEASE] [--bind] -- COMMAND...",
    "Run a build through the shim, then sum up what was changed",
    "Options:\n" CLI_BUILD_HELP
    "  --bind      reach /usr/local/cuda/bin/nvcc even from a static program, such as "
    "Bazel\n              (needs bubblewrap, not root)\n\n"
    "If the build fails, the last lines give its error, the cause and what to type.\n\n"
    "Examples:\n"
    "  nvcc-shim run -- pip install --no-build-isolation .\n"
    "  nvcc-shim run --fit -- make\n"
    "  nvcc-shim run --cuda 12.8 -- make\n"
    "  nvcc-shim run --only --gpu 8.9 -- cmake -B build\n",
    run};
