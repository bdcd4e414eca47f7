#include "cli.h"

#include "base/path.h"
#include "clients/bind.h"
#include "message/summary.h"
#include "os/environment.h"
#include "os/places.h"
#include "os/report.h"

static const char *wrap(Child *child, const Stage *stage, const char *scratch)
{
    if (!scratch)
        return "--bind needs a writable temporary directory";
    // Bubblewrap would turn the 126 or 127 of a command that cannot start into 1.
    environment_apply(child->job.environment);
    if (!places_which(child->job.argv.items[0]))
        return NULL;
    return bind_wrap(child, &stage->nvcc, stage->shim, scratch, &stage->settings);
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
    if (!stage.shaped_dir)
        process_exec(job);
    job.environment = cli_build_edits(&stage, job.argv.items[0]);

    const char *scratch = child_make_scratch();
    const char *summary = scratch ? path_join(scratch, "summary") : NULL;
    if (summary)
        strings_extend(&job.environment, summary_begin(summary));
    Child child = {.job = job};
    const char *problem = bind ? wrap(&child, &stage, scratch) : NULL;
    Ending ending = problem ? (Ending){0} : child_run(child);
    if (summary && !settings_is(&stage.settings, SETTING_QUIET, "true"))
        summary_report(summary);
    child_remove_scratch(scratch);
    if (!problem)
        process_exit_like(ending);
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
