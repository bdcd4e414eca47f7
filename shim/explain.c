#include "diagnosis.h"

#include "base/quote.h"
#include "base/version.h"
#include "decision/decision.h"
#include "decision/facts.h"
#include "decision/notes.h"
#include "diagnose/pasted_command.h"
#include "machine/call.h"
#include "machine/driver.h"
#include "nvcc/write.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/report.h"
#include "report/journal.h"
#include "report/phrase.h"
#include "report/sentence.h"
#include "steps/build.h"
#include "toolkits/provide.h"

#include <stdio.h>
#include <string.h>

static Toolkit toolkit_from_table(Invocation invocation, const char *text)
{
    const Release *release = catalog_find(version_parse(text));
    if (release)
        return toolkit_from_release(release);
    Strings known = {0};
    for (size_t i = 0; catalog_at(i); i++)
        LIST_PUSH(&known, catalog_at(i)->version);
    cli_usage_error(invocation, text_format("--toolkit is '%s', but must be one of %s", text,
                                            strings_join(known, ", ")));
}

// The release in a path such as /usr/local/cuda-11.2/bin/nvcc, or NULL.
static const Release *release_in_path(const char *path)
{
    const char *version = text_after_marker(path, strlen(path), "cuda-");
    return version ? catalog_find(version_parse(version)) : NULL;
}

// The compiler that the pasted line names, or the nearest thing to it on this machine.
static Located nvcc_for_line(const char *named, const Settings *settings)
{
    Search search = locate_as_typed((Search){.settings = settings});
    bool is_path = named && strchr(named, '/');
    if (is_path && fs_is_program(named)) {
        search.named = named;
    } else if (is_path && release_in_path(named)) {
        report("%s is not on this machine; going by the release in its path", named);
        return (Located){.nvcc.toolkit = toolkit_from_release(release_in_path(named))};
    } else if (is_path) {
        report("%s is not on this machine; using the nvcc that is, unless you add --toolkit",
               named);
    }
    Located located = locate(search);
    const char *remark =
        search.named || located.own.directory ? NULL : provide_preview(&located, settings);
    if (remark)
        cli_remark(settings, remark);
    return located;
}

// Its options files are relative to its directory, and its variables may hold targets.
static void enter_surroundings(const PastedCommand *line)
{
    if (line->directory && !fs_enter(line->directory))
        report("cannot enter %s; staying in this directory", line->directory);
    FOR_EACH (const char *, variable, line->variables)
        if (text_has_word(PREPEND_VARIABLE " " APPEND_VARIABLE, environment_edit_name(*variable)))
            environment_apply(STRINGS(*variable));
}

// A log outlives its build directory, and a missing file would hide every target in the command.
static Strings without_missing_files(Strings arguments, const NvccSyntax *syntax)
{
    Call call = call_here(arguments);
    call.prepend = call.append = NULL;
    Request request = request_parse(call, syntax);
    Edits edits = {0};
    FOR_EACH (const Option, option, request.others)
        if (option->missing_file) {
            report("leaving out the options file %s, which is not here", option->missing_file);
            edits_replace(&edits, option, (Strings){0});
        }
    return edited_arguments(edits_apply(&request, edits));
}

static bool makes_device_code(const Decision *decision)
{
    OutputMode mode = decision->request.mode;
    return decision_builds(decision) && mode != MODE_PREPROCESS && mode != MODE_INFORMATION;
}

static Strings gpus_that_run(const Decision *decision, Runs how)
{
    Strings capabilities = {0};
    Numbers gpus = catalog_gpus();
    Images output = decision_output(decision);
    FOR_EACH (int, gpu, gpus)
        if (makes_device_code(decision) && images_run_on(output, *gpu) == how)
            LIST_PUSH(&capabilities, arch_capability(*gpu));
    return capabilities;
}

static void print_row(const char *label, const char *text)
{
    if (*text)
        printf("%-9s %s\n", label, quote_one_line(text));
}

// The target options alone, since they are hard to spot in a long command.
static const char *asked_options(const Request *request)
{
    Strings words = {0};
    FOR_EACH (const Option, option, request->targets)
        strings_extend(&words, request_words(request, option));
    return words.count ? quote_sh_command(words) : "(no target option)";
}

static const char *new_options(const Decision *decision)
{
    static const char *const outcomes[] = {[VERDICT_LEFT_ALONE] = "unchanged",
                                           [VERDICT_NO_REPAIR] =
                                               "unchanged, and nvcc will refuse it",
                                           [VERDICT_REFUSED] = "refused"};
    if (decision->keeps_targets)
        return outcomes[VERDICT_LEFT_ALONE];
    if (decision->verdict != VERDICT_REWRITTEN)
        return outcomes[decision->verdict];
    return quote_sh_command(write_targets(&decision->reading, &decision->plan));
}

static void print_outcome(const Decision *decision)
{
    static const char *const verbs[] = {[RUNS_NOT] = "cannot run it",
                                        [RUNS_BY_JIT] = "runs it by JIT",
                                        [RUNS_NATIVELY] = "runs it"};
    print_row("images:", strings_join(images_names(decision_output(decision)), " "));
    print_row("native:", strings_join(gpus_that_run(decision, RUNS_NATIVELY), " "));
    print_row("by JIT:", strings_join(gpus_that_run(decision, RUNS_BY_JIT), " "));
    Numbers here = gpus_numbers(&decision->gpus);
    FOR_EACH (int, gpu, here)
        print_row(gpu == here.items ? "here:" : "",
                  text_format("the %s GPU %s", arch_capability(*gpu),
                              verbs[decision_runs_on(decision, *gpu)]));
}

static void print_text(const Decision *decision, const char *nvcc)
{
    print_row("toolkit:", text_format("%s (%s)", toolkit_title(&decision->toolkit),
                                      nvcc ? nvcc : "from the built-in table"));
    print_row("before:", asked_options(&decision->request));
    print_row("after:", new_options(decision));
    Notes notes = notes_of(decision);
    if (decision->request.broken && !notes.count)
        LIST_PUSH(&notes, (Note){.type = NOTE_BROKEN});
    Strings sentences = sentences_of(notes, &decision->toolkit);
    FOR_EACH (const char *, sentence, sentences)
        print_row(sentence == sentences.items ? "why:" : "", *sentence);
    if (decision->steps.assembled.count)
        print_row("ptxas:", decision->steps.assembler.ptxas);
    if (makes_device_code(decision))
        print_outcome(decision);
    if (decision->verdict != VERDICT_REWRITTEN)
        return;
    Edited edited = edits_apply(&decision->request, decision->edits);
    Strings command = {0};
    FOR_EACH (const char *, variable, edited.unset)
        strings_extend(&command, STRINGS("env", "-u", *variable));
    LIST_PUSH(&command, nvcc ? nvcc : "nvcc");
    strings_extend(&command, edited_arguments(edited));
    printf("%-9s %s\n", "command:", quote_sh_command(command));
}

static void print_json(const Decision *decision, const char *nvcc, const Diagnosis *diagnosis)
{
    const Steps *steps = &decision->steps;
    printf("{%s,\"native\":%s,\"jit\":%s,\"assembler\":%s,\"error\":%s}\n",
           journal_json_members(decision, nvcc),
           quote_json_list(gpus_that_run(decision, RUNS_NATIVELY)),
           quote_json_list(gpus_that_run(decision, RUNS_BY_JIT)),
           quote_json(steps->assembled.count ? steps->assembler.ptxas : NULL),
           advice_json(&diagnosis->advice));
}

static int explain_call(const Diagnosis *diagnosis, const Nvcc *nvcc, const Settings *settings,
                        const char *self, bool json)
{
    const PastedCommand *call = &diagnosis->call;
    cli_check_settings_fit(settings, &nvcc->toolkit);
    if (!*nvcc->toolkit.names) {
        report("%s does not say what it supports, so its commands are passed on unchanged",
               nvcc->path);
        return EXIT_FINDING;
    }
    NvccSyntax syntax = probe_syntax(nvcc);
    Strings arguments =
        call->nvcc ? without_missing_files(call->arguments, &syntax) : call->arguments;
    Gpus gpus = driver_gpus(settings);
    Facts facts = facts_gather(call_here(arguments), &syntax, settings, &gpus);
    Build build = {
        {&(Located){.nvcc = *nvcc}, self, settings, {.file = NULL}}, facts, decide(facts), false};
    // A failed build's log may be a stranger's, so its options reach no compiler.
    if (nvcc->path && !diagnosis->advice.line)
        build_foresee(&build);
    Decision decision = build.decision;
    if (json)
        print_json(&decision, nvcc->path, diagnosis);
    else
        print_text(&decision, nvcc->path);
    if (!json && settings_is(settings, COMPAT_IS_ON) && decision_builds(&decision))
        print_row(
            "repairs:",
            "none unless this command fails; --fit then tries those that the errors call for");
    return decision_builds(&decision) ? 0 : EXIT_FINDING;
}

static int explain_error_alone(const Advice *advice, bool json)
{
    if (json)
        printf("{\"error\":%s}\n", advice_json(advice));
    return advice->id ? 0 : EXIT_FINDING;
}

static int explain(const Diagnosis *diagnosis, const Nvcc *named, const Settings *settings,
                   const char *self, bool json)
{
    Strings lines = json ? (Strings){0} : advice_lines(&diagnosis->advice);
    FOR_EACH (const char *, line, lines)
        puts(*line);
    if (!diagnosis->call.arguments.count)
        return explain_error_alone(&diagnosis->advice, json);

    fflush(stdout);
    if (settings_is(settings, MODE_IS_OFF))
        report("%s: mode is off, so nothing is rewritten",
               origin_text(settings->values[SETTING_MODE].origin));
    enter_surroundings(&diagnosis->call);
    Located located =
        named ? (Located){.nvcc = *named} : nvcc_for_line(diagnosis->call.nvcc, settings);
    if (located.failure) {
        report("%s, or use --toolkit X.Y", phrase_locate_failure(&located, settings));
        return EXIT_FINDING;
    }
    return explain_call(diagnosis, &located.nvcc, settings, self, json);
}

static int run(Invocation invocation)
{
    static const struct option options[] = {{"toolkit", required_argument, NULL, 't'},
                                            {"json", no_argument, NULL, 'j'},
                                            CLI_FLAG_OPTIONS,
                                            CLI_LAST_OPTIONS};
    const char *release = NULL;
    bool json = false;
    Flags flags = {0};
    for (int option; (option = cli_next_flag(invocation, options, &flags)) != -1;) {
        if (option == 't')
            release = optarg;
        json |= option == 'j';
    }
    Settings settings = cli_settings();
    flags = cli_flags_or_inherited(flags);
    flags_apply(flags, &settings);
    Nvcc from_table = {0};
    if (release)
        from_table.toolkit = toolkit_from_table(invocation, release);
    const Nvcc *named = release ? &from_table : NULL;
    Diagnosis diagnosis = diagnosis_make(invocation, flags, &settings, named);
    if (!diagnosis.advice.line && !diagnosis.call.arguments.count)
        cli_usage_error(invocation, "no nvcc arguments to explain, and no error");
    return explain(&diagnosis, named, &settings,
                   invocation.self ? fs_resolve(invocation.self) : NULL, json);
}

const Command explain_command = {
    "explain", " [--fit] [--only] [--gpu LIST] [--toolkit X.Y] [--json] -- ARGUMENTS...",
    "Say why a build failed, or what would become of an nvcc command",
    "ARGUMENTS are nvcc's, or a build's log: its text in quotes, its file, or - for stdin.\n"
    "The exit status is 1 if nvcc or the shim would refuse the targets, or if the\n"
    "log's error is not one that is known. Give the flags that the build ran with.\n\n"
    "Options:\n" CLI_FLAG_HELP
    "  --toolkit X.Y\n              use the built-in table for that CUDA release; needs no CUDA\n"
    "  --json      print one JSON object\n\n"
    "Examples:\n"
    "  make 2>&1 | nvcc-shim explain -\n"
    "  nvcc-shim explain --toolkit 11.2 -- -c k.cu -arch=sm_90\n"
    "  nvcc-shim explain -- '[1/3] /usr/bin/nvcc -c k.cu -gencode=arch=compute_75,code=sm_75'\n",
    run};
