// The shim itself: decide, tell, exec.
#include "cli.h"

#include "build_tools/cmake.h"
#include "decision/choose_steps.h"
#include "decision/decision.h"
#include "decision/facts.h"
#include "intercept/build_env.h"
#include "intercept/preload_protocol.h"
#include "machine/call.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/held_stream.h"
#include "os/report.h"
#include "repair/nvcc_tries.h"
#include "repair/sccache.h"
#include "report/journal.h"
#include "report/phrase.h"
#include "steps/build.h"

#include <stdlib.h>

typedef struct {
    const char *self, *started_as;
    Settings settings;
    Located located;
} Shim;

static _Noreturn void compile_and_wait(Build build, const Shim *shim, bool is_cmake_check)
{
    const Nvcc *nvcc = &shim->located.nvcc;
    int messages = is_cmake_check ? held_stream_open_store() : 0;
    // What -E finds changes no notice, which then need not come between the lines of its text.
    bool tells_first = request_option(&build.decision.request, OPTION_PREPROCESS) &&
                       !nvcc_tries_are_of_use(&build.decision, &shim->settings);
    if (tells_first)
        journal_record(&build.decision, &shim->settings, nvcc->path, false);
    NvccTried tried = nvcc_tries_run((NvccCommand){build, shim->started_as, messages});
    if (is_cmake_check)
        cmake_show_target_check(&tried.decision, messages);
    if (!tells_first)
        journal_record(&tried.decision, &shim->settings, nvcc->path,
                       !process_succeeded(tried.ending));
    Job program = steps_job_to_start_program(&tried.decision, nvcc);
    if (process_succeeded(tried.ending) && program.argv.count)
        process_exec(program);
    process_exit_like(tried.ending);
}

static void warn_of_overridden_nvcc(const Shim *shim)
{
    const char *overridden = build_env_overridden_nvcc(shim->self, &shim->located.nvcc);
    if (overridden)
        cli_remark(
            &shim->settings,
            text_format("warning: PATH now leads to %s, but this build follows variables that "
                        "'nvcc-shim env' set for %s; run that again",
                        overridden, shim->located.nvcc.path));
}

void compile(const char *self, const char *named, Strings arguments)
{
    Shim shim = {self, named ? named : self ? self : "nvcc", .settings = cli_settings()};
    Settings *settings = &shim.settings;
    bool is_off = settings_is(settings, MODE_IS_OFF);
    shim.located =
        locate((Search){.settings = settings, .self = self, .named = named, .skip_probe = is_off});
    if (shim.located.failure) {
        report("%s", phrase_locate_failure(&shim.located, settings));
        exit(EXIT_NO_NVCC);
    }
    // Or the preloaded library would send the compiler's start back here.
    if (environment_get(PRELOAD_VARIABLE))
        environment_apply(STRINGS(INSIDE_VARIABLE "=1"));
    if (is_off)
        process_exec(locate_job(&shim.located, arguments, (Strings){0}));

    const Nvcc *nvcc = &shim.located.nvcc;
    flags_apply(cli_flags_in_force(shim.located.own.directory), settings);
    if (!named)
        warn_of_overridden_nvcc(&shim);
    cli_check_settings_fit(settings, &nvcc->toolkit);
    if (!named)
        cmake_answer_root_query(arguments, self);

    NvccSyntax syntax = probe_syntax(nvcc);
    Facts facts = facts_gather(call_here(arguments), &syntax, settings, NULL);
    facts.changes = cmake_changes(&facts.request, settings);
    facts.changes.is_asked_by_sccache = sccache_is_asking(&facts.request);
    facts.changes.is_probe =
        settings_is(settings, COMPAT_IS_ON) && nvcc_tries_is_probe(&facts.request);
    Build build = {{&shim.located, .settings = settings}, facts, decide(facts), false};
    const Decision *decision = &build.decision;
    bool is_cmake_check = cmake_checks_targets(decision);
    bool waits = is_cmake_check || nvcc_tries_are_of_use(decision, settings);
    if (waits || steps_are_needed(&decision->steps))
        build.runner.shim = self ? fs_resolve(self) : NULL;
    if (!waits && steps_are_needed(&decision->steps))
        build_prepare(&build);
    if (decision_builds(decision) &&
        (waits || steps_are_needed(&decision->steps) || build.runner.surroundings.stdin_from))
        compile_and_wait(build, &shim, is_cmake_check);

    journal_record(decision, settings, nvcc->path, decision->steps.refusal.type != NOTE_NONE);
    if (decision->verdict == VERDICT_REFUSED)
        exit(EXIT_FINDING);
    process_exec(steps_plain_job(decision, &shim.located));
}
