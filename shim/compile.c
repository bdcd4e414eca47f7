// The shim itself: decide, tell, exec.
#include "cli.h"

#include "clients/build_env.h"
#include "clients/cmake.h"
#include "decision/choose_steps.h"
#include "decision/decision.h"
#include "machine/call.h"
#include "message/journal.h"
#include "message/phrase.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"
#include "steps/steps.h"

#include <stdlib.h>

static _Noreturn void compile_with_steps(const Decision *decision, const Nvcc *nvcc,
                                         const Settings *settings, const char *self)
{
    Built built = steps_run(decision, nvcc, self ? fs_resolve(self) : NULL,
                            settings_number(settings, SETTING_TIMEOUT));
    journal_record(&built.decision, settings, nvcc->path);
    Job program = steps_job_to_start_program(decision, nvcc);
    if (process_succeeded(built.ending) && program.argv.count)
        process_exec(program);
    process_exit_like(built.ending);
}

void compile(const char *self, Strings arguments)
{
    Settings settings = cli_settings();
    bool is_off = settings_is(&settings, SETTING_MODE, "off");
    Located located = locate((Search){.settings = &settings, .self = self, .skip_probe = is_off});
    if (located.failure) {
        report("%s", phrase_locate_failure(&located, &settings));
        exit(EXIT_NO_NVCC);
    }
    if (is_off)
        process_exec(locate_job(&located, arguments, (Strings){0}));
    const Nvcc *nvcc = &located.nvcc;
    flags_apply(flags_parse(located.own.flags), &settings);
    const char *overridden = build_env_overridden_nvcc(self, nvcc);
    if (overridden)
        cli_remark(
            &settings,
            text_format("warning: PATH now leads to %s, but this build follows variables that "
                        "'nvcc-shim env' set for %s; run that again",
                        overridden, nvcc->path));
    cli_check_settings_fit(&settings, &nvcc->toolkit);
    cmake_answer_root_query(arguments, self);

    Dialect dialect = probe_dialect(nvcc);
    Decision decision = decide(call_here(arguments), &dialect, &settings, NULL);
    decision.edits = cmake_edits_for_native(&decision, &settings);
    bool is_cmake_check = cmake_checks_targets(&decision);
    // CMake reads that compile's steps, and throws its program away.
    if (is_cmake_check)
        decision.steps = (Steps){0};
    if (decision_builds(&decision) && steps_are_needed(&decision.steps))
        compile_with_steps(&decision, nvcc, &settings, self);
    journal_record(&decision, &settings, nvcc->path);
    if (decision.verdict == VERDICT_REFUSED)
        exit(EXIT_FINDING);
    Edited edited = edits_apply(&decision.request, decision.edits);
    Job job = locate_job(&located, edited_arguments_to_fit(edited, file_for_exec), edited.unset);
    if (is_cmake_check)
        process_exit_like(cmake_run_target_check(&decision, job));
    process_exec(job);
}
