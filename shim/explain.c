#include "cli.h"

#include "decision.h"
#include "fs.h"
#include "journal.h"
#include "log_line.h"
#include "notice.h"
#include "quote.h"
#include "report.h"
#include "version.h"

#include <stdio.h>
#include <stdlib.h>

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

// The compiler that the pasted line names, if it is here; otherwise the one that the shim would
// use.
static Nvcc nvcc_from_machine(const char *named, const Settings *settings)
{
    Settings probing = *settings;
    probing.mode = SHIM_REWRITE;
    if (named && *named == '/' && fs_is_program(named)) {
        probing.nvcc = named;
        probing.origins[SETTING_NVCC] = "the command";
    } else if (named && *named == '/') {
        report("%s is not on this machine; using the nvcc that is, unless you add --toolkit",
               named);
    }
    Located located = locate((Search){.settings = &probing});
    if (located.error) {
        report("%s, or use --toolkit X.Y", located.error);
        exit(EXIT_FINDING);
    }
    return located.nvcc;
}

static Strings gpus_that_run(const Plan *plan, Runs how)
{
    Strings capabilities = {0};
    Numbers gpus = catalog_gpus();
    Images output = plan_output(plan);
    FOR_EACH (int, gpu, gpus)
        if (plan->verdict <= PLAN_REWRITTEN && images_run_on(output, *gpu) == how)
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
    FOR_EACH (const Argument, argument, request->arguments)
        if (argument->role == ROLE_TARGET)
            LIST_PUSH(&words, argument->word.text);
    return words.count ? quote_sh_command(words) : "(no target option)";
}

static void print_outcome(const Plan *plan)
{
    static const char verbs[][16] = {"cannot run it", "runs it by JIT", "runs it"};
    print_row("images:", strings_join(images_names(plan_output(plan)), " "));
    print_row("native:", strings_join(gpus_that_run(plan, RUNS_NATIVELY), " "));
    print_row("by JIT:", strings_join(gpus_that_run(plan, RUNS_BY_JIT), " "));
    Numbers here = gpu_numbers(plan->gpus);
    FOR_EACH (int, gpu, here)
        print_row("here:", text_format("the %s GPU %s", arch_capability(*gpu),
                                       verbs[plan_runs_on(plan, *gpu)]));
}

static void print_text(const Decision *decision, const char *nvcc, Strings arguments)
{
    static const char outcomes[][40] = {"unchanged", "", "unchanged, and nvcc will refuse it",
                                        "refused"};
    const Plan *plan = &decision->plan;
    bool changed = plan->verdict == PLAN_REWRITTEN;
    print_row("toolkit:", text_format("%s (%s)", toolkit_title(plan->toolkit),
                                      nvcc ? nvcc : "from the built-in table"));
    print_row("before:", asked_options(plan->request));
    print_row("after:",
              changed ? quote_sh_command(plan->target_arguments) : outcomes[plan->verdict]);
    Strings notes = notice_notes(plan);
    FOR_EACH (const char *, note, notes)
        print_row(note == notes.items ? "why:" : "", *note);
    if (plan->assembled.count)
        print_row("ptxas:", decision->assembler.ptxas);
    if (plan->verdict <= PLAN_REWRITTEN)
        print_outcome(plan);
    if (!changed)
        return;
    Rendering rendering = render(plan, arguments);
    Strings command = {0};
    FOR_EACH (const char *, variable, rendering.environment)
        strings_extend(&command, STRINGS("env", "-u", *variable));
    LIST_PUSH(&command, nvcc ? nvcc : "nvcc");
    strings_extend(&command, render_arguments(rendering));
    printf("%-9s %s\n", "command:", quote_sh_command(command));
}

static void print_json(const Decision *decision, const char *nvcc, Strings arguments)
{
    const Plan *plan = &decision->plan;
    printf("{%s,\"native\":%s,\"jit\":%s,\"assembler\":%s}\n",
           journal_json_members(plan, nvcc, arguments),
           quote_json_list(gpus_that_run(plan, RUNS_NATIVELY)),
           quote_json_list(gpus_that_run(plan, RUNS_BY_JIT)),
           quote_json(plan->assembled.count ? decision->assembler.ptxas : NULL));
}

static int run(Invocation invocation)
{
    static const struct option options[] = {{"toolkit", required_argument, NULL, 't'},
                                            {"json", no_argument, NULL, 'j'},
                                            CLI_LAST_OPTIONS};
    const char *release = NULL;
    bool json = false;
    for (int option; (option = cli_next_option(invocation, options)) != -1;) {
        if (option == 't')
            release = optarg;
        json |= option == 'j';
    }
    LogLine line = log_line_read(cli_operands(invocation));
    if (!line.arguments.count)
        cli_usage_error(invocation, "no nvcc arguments to explain");
    Settings settings = cli_settings();
    Nvcc nvcc = release ? (Nvcc){.toolkit = toolkit_from_table(invocation, release)}
                        : nvcc_from_machine(line.nvcc, &settings);
    nvcc.toolkit.max_arch = settings.max_arch;
    cli_check_settings_fit(&settings, &nvcc.toolkit);
    if (!*nvcc.toolkit.names) {
        report("%s does not say what it supports, so its commands are passed on unchanged",
               nvcc.path);
        return EXIT_FINDING;
    }
    const Decision *decision = decide(line.arguments, nvcc.toolkit, &settings, true);
    (json ? print_json : print_text)(decision, nvcc.path, line.arguments);
    return decision->plan.verdict <= PLAN_REWRITTEN ? 0 : EXIT_FINDING;
}

const Command explain_command = {
    "explain", " [--toolkit X.Y] [--json] -- ARGUMENTS...",
    "Show what would become of an nvcc command, without compiling",
    "ARGUMENTS may start with nvcc's path, or be a whole line from a build log in quotes.\n\n"
    "Options:\n"
    "  --toolkit X.Y  use the built-in table for that CUDA release; needs no CUDA\n"
    "  --json         print one JSON object\n\n"
    "Examples:\n"
    "  nvcc-shim explain --toolkit 11.2 -- -c k.cu -arch=sm_90\n"
    "  nvcc-shim explain -- '[1/3] /usr/bin/nvcc -c k.cu -gencode=arch=compute_75,code=sm_75'\n",
    run};
