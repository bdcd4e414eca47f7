#include "cli.h"

#include "bind.h"
#include "environment.h"
#include "fs.h"
#include "journal.h"
#include "path.h"
#include "report.h"

#include <stdlib.h>

static const char *wrap(Job *job, const Stage *stage, const char *scratch)
{
    if (!scratch)
        return "--bind needs a writable temporary directory";
    // Bubblewrap would turn the 126 or 127 of a command that cannot start into 1.
    environment_apply(job->environment);
    if (!path_which(job->argv.items[0]))
        return NULL;
    return bind_wrap(job, &stage->nvcc, stage->shim, scratch, &stage->settings);
}

static int run(Invocation invocation)
{
    static const struct option options[] = {{"bind", no_argument, NULL, 'b'}, CLI_LAST_OPTIONS};
    bool bind = false;
    while (cli_next_option(invocation, options) != -1)
        bind = true;
    Job job = {.argv = cli_operands(invocation)};
    if (!job.argv.count)
        cli_usage_error(invocation, "no command to run");
    Stage stage = cli_stage(invocation, EXIT_NO_NVCC);
    // The build may well pass without us.
    if (!stage.overlay)
        process_exec(job);
    job.environment = cli_build_edits(&stage, job.argv.items[0]);

    process_hold_signals();
    const char *scratch = mkdtemp(path_temporary_template());
    const char *summary = scratch ? path_join(scratch, "summary") : NULL;
    // An enclosing `run` sums up for both.
    if (summary && !fs_exists(environment_or(SUMMARY_VARIABLE, "")) &&
        fs_replace(summary, "", 0, 0600))
        LIST_PUSH(&job.environment, environment_edit(SUMMARY_VARIABLE, summary));
    const char *problem = bind ? wrap(&job, &stage, scratch) : NULL;
    int status = problem ? 0 : process_supervise(job);
    if (summary && !stage.settings.quiet)
        journal_report_summary(summary);
    if (scratch)
        fs_remove_tree(scratch);
    if (!problem)
        process_exit_like(status);
    report("%s", problem);
    return EXIT_FINDING;
}

const Command run_command = {
    "run", " [--bind] -- COMMAND...", "Run a build through the shim, then sum up the rewrites",
    "Options:\n"
    "  --bind  also cover a hard-coded /usr/local/cuda/bin/nvcc (needs bubblewrap, not root)\n\n"
    "Examples:\n"
    "  nvcc-shim run -- pip install --no-build-isolation .\n"
    "  nvcc-shim run -- luarocks make\n"
    "  nvcc-shim run --bind -- make\n",
    run};
