// The shim itself: parse, plan, render, exec.
#include "cli.h"

#include "cmake_rules.h"
#include "journal.h"
#include "native.h"
#include "path.h"
#include "report.h"

#include <stdlib.h>

static Job job_for(const Located *located, Strings arguments, Strings environment)
{
    const Nvcc *nvcc = &located->nvcc;
    Job job = {.file = nvcc->file, .environment = environment};
    // A launcher starts the compiler by its path, which under `run --bind` is the shim again.
    if (located->launcher && text_equal(nvcc->file, nvcc->path)) {
        job.file = located->launcher;
        LIST_PUSH(&job.argv, located->launcher);
    }
    LIST_PUSH(&job.argv, nvcc->path);
    strings_extend(&job.argv, arguments);
    if (nvcc->is_wrapper)
        LIST_PUSH(&job.environment, probe_via_edit(nvcc->path));
    return job;
}

void compile(const char *self, Strings arguments)
{
    Settings settings = cli_settings();
    Located located = locate(
        (Search){.settings = &settings, .self = self, .skip_probe = settings.mode == SHIM_OFF});
    if (located.error) {
        report("%s", located.error);
        exit(EXIT_NO_NVCC);
    }
    if (settings.mode == SHIM_OFF)
        process_exec(job_for(&located, arguments, (Strings){0}));
    const Nvcc *nvcc = &located.nvcc;
    cli_check_settings_fit(&settings, &nvcc->toolkit);
    cmake_answer_root_query(arguments, self);

    Decision *decision = decide(arguments, nvcc->toolkit, &settings, false);
    Plan *plan = &decision->plan;
    bool is_cmake_check = cmake_checks_targets(plan);
    if (is_cmake_check)
        plan->assembled = (Images){0};
    // A cache behind us cannot see the assembler, and would return objects made without it.
    if (plan->assembled.count)
        located.launcher = NULL;
    Rendering rendering = render(plan, arguments);
    Job job = job_for(&located, render_arguments_to_fit(rendering), rendering.environment);
    if (plan->assembled.count) {
        int status =
            native_run(decision, nvcc, job, self ? path_resolve(self) : NULL, settings.timeout);
        journal_record(plan, &settings, nvcc->path, arguments);
        process_exit_like(status);
    }
    journal_record(plan, &settings, nvcc->path, arguments);
    if (plan->verdict == PLAN_REFUSED)
        exit(EXIT_FINDING);
    if (is_cmake_check)
        process_exit_like(cmake_run_target_check(plan, job));
    process_exec(job);
}
