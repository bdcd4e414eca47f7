#include "cli.h"
#include "failed_compiles.h"
#include "python_run.h"

#include "base/path.h"
#include "base/pattern.h"
#include "diagnose/failed_run.h"
#include "intercept/bind.h"
#include "intercept/preload.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "os/report.h"
#include "os/tap.h"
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

// A copied terminal carries no keys and no job control. So it serves only for installing and
// configuring, which start no program of the user's, and whose errors are seldom a compiler's.
static bool may_copy_terminal(Strings command)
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

// Runs the child, and then sums up. `summary` is the file that the shim's calls write to.
static Ending run_and_sum_up(const BuildContext *context, Child child, Situation situation,
                             const char *summary)
{
    const char *errors = text_format("%s-errors", summary);
    bool leaves_terminal = (host_is_terminal(STDOUT) || host_is_terminal(STDERR)) &&
                           !may_copy_terminal(situation.command);
    if (leaves_terminal)
        strings_extend(&child.job.environment, failed_compiles_begin(errors));
    int64_t start = fs_status(summary).modified;
    Job untapped = child.job;
    Tap tap = tap_start(&child.job, leaves_terminal ? TAP_NO_TERMINAL : TAP_ALL);
    Ending ending = child_run(child);
    bool has_failed = ending.code && !child_interruption();
    File output = with_file(tap_finish(tap, ending), errors);
    Strings again = has_failed && !situation.is_bound
                        ? python_run_again(situation.command, output, &context->settings)
                        : (Strings){0};
    if (again.count) {
        // What starts the command, such as bubblewrap, stays in front of it.
        untapped.argv.count -= situation.command.count;
        untapped.argv = strings_concat(untapped.argv, again);
        child.job = untapped;
        situation.command = again;
        return run_and_sum_up(context, child, situation, summary);
    }
    Summary sum = summary_report(summary, &context->settings, process_succeeded(ending));
    situation.reached_shim = sum.calls;
    situation.failures = sum.failures;
    situation.output_is_unseen = leaves_terminal;
    if (process_succeeded(ending) && !sum.has_built && (context->flags.fit || context->flags.gpus))
        summary_report_unbuilt_cuda(start, &context->settings);
    if (process_succeeded(ending))
        python_run_report_cached(situation.command, start, &context->settings);
    // The command that could not start has said so already.
    if (has_failed && (ending.code < EXIT_CANNOT_START || places_which(situation.command.items[0])))
        failed_run_report(situation, &context->settings, ending.code, output);
    return ending;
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
    situation.flags = context.flags;
    situation.nvcc = context.nvcc.path ? &context.nvcc : NULL;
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
    bool is_silent = !summary_edits.count || settings_is(&context.settings, QUIET_IS_TRUE) ||
                     settings_is(&context.settings, MODE_IS_OFF);
    Ending ending =
        is_silent ? child_run(child) : run_and_sum_up(&context, child, situation, summary);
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
