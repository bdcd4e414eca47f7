#include "cli.h"

#include "decision.h"
#include "environment.h"
#include "fs.h"
#include "journal.h"
#include "log_line.h"
#include "notice.h"
#include "quote.h"
#include "report.h"
#include "version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
static Nvcc nvcc_for_line(const char *named, const Settings *settings)
{
    Settings adjusted = *settings;
    bool is_path = named && strchr(named, '/');
    if (is_path && fs_is_program(named)) {
        adjusted.nvcc = named;
        adjusted.origins[SETTING_NVCC] = "the command";
    } else if (is_path && release_in_path(named)) {
        report("%s is not on this machine; going by the release in its path", named);
        return (Nvcc){.toolkit = toolkit_from_release(release_in_path(named))};
    } else if (is_path) {
        report("%s is not on this machine; using the nvcc that is, unless you add --toolkit",
               named);
    }
    Located located = locate((Search){.settings = &adjusted});
    if (located.error) {
        report("%s, or use --toolkit X.Y", located.error);
        exit(EXIT_FINDING);
    }
    return located.nvcc;
}

// Its options files are relative to its directory, and its variables may hold targets.
static void enter_surroundings(const LogLine *line)
{
    if (line->directory && chdir(line->directory) != 0)
        report("cannot enter %s; staying in this directory", line->directory);
    FOR_EACH (const char *, variable, line->variables)
        if (text_has_word(PREPEND_VARIABLE " " APPEND_VARIABLE, environment_edit_name(*variable)))
            environment_apply(STRINGS(*variable));
}

// A log outlives its build directory, and a missing file would hide every target in the command.
static Strings without_missing_files(Strings arguments)
{
    Strings kept = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const char *word = arguments.items[i], *attached = environment_edit_value(word);
        const char *files = attached ? attached : arguments.items[i + 1];
        bool is_missing = text_has_word("--options-file -optf", environment_edit_name(word)) &&
                          files && !strpbrk(files, ",\"") && !fs_exists(files);
        if (is_missing) {
            report("leaving out the options file %s, which is not here", files);
            i += !attached;
        } else {
            LIST_PUSH(&kept, word);
        }
    }
    return kept;
}

static bool makes_device_code(const Plan *plan)
{
    return plan->verdict <= PLAN_REWRITTEN && !plan->request->broken &&
           plan->request->mode < MODE_PREPROCESS;
}

static Strings gpus_that_run(const Plan *plan, Runs how)
{
    Strings capabilities = {0};
    Numbers gpus = catalog_gpus();
    Images output = plan_output(plan);
    FOR_EACH (int, gpu, gpus)
        if (makes_device_code(plan) && images_run_on(output, *gpu) == how)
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
        print_row(
            gpu == here.items ? "here:" : "",
            text_format("the %s GPU %s", arch_capability(*gpu), verbs[plan_runs_on(plan, *gpu)]));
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
    if (plan->request->broken && !notes.count)
        notes = STRINGS("nvcc will refuse it whatever the targets are: an option lacks its value, "
                        "a quote is left open, or an options file is unusable");
    FOR_EACH (const char *, note, notes)
        print_row(note == notes.items ? "why:" : "", *note);
    if (plan->assembled.count)
        print_row("ptxas:", decision->assembler.ptxas);
    if (makes_device_code(plan))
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
    if (line.is_message)
        cli_usage_error(invocation, "that is an error message; paste the nvcc command before it");
    if (!line.arguments.count)
        cli_usage_error(invocation, "no nvcc arguments to explain");
    Settings settings = cli_settings();
    if (settings.mode == SHIM_OFF)
        report("%s: mode is off, so nothing is rewritten", settings.origins[SETTING_MODE]);
    enter_surroundings(&line);
    Strings arguments = line.nvcc ? without_missing_files(line.arguments) : line.arguments;
    Nvcc nvcc = release ? (Nvcc){.toolkit = toolkit_from_table(invocation, release)}
                        : nvcc_for_line(line.nvcc, &settings);
    nvcc.toolkit.max_arch = settings.max_arch;
    cli_check_settings_fit(&settings, &nvcc.toolkit);
    if (!*nvcc.toolkit.names) {
        report("%s does not say what it supports, so its commands are passed on unchanged",
               nvcc.path);
        return EXIT_FINDING;
    }
    const Decision *decision = decide(arguments, nvcc.toolkit, &settings, true);
    (json ? print_json : print_text)(decision, nvcc.path, arguments);
    return decision->plan.verdict > PLAN_REWRITTEN || decision->request.broken ? EXIT_FINDING : 0;
}

const Command explain_command = {
    "explain", " [--toolkit X.Y] [--json] -- ARGUMENTS...",
    "Show what would become of an nvcc command, without compiling",
    "ARGUMENTS may start with nvcc's path, or be a whole line from a build log in quotes.\n"
    "The exit status is 1 if the command would still be refused.\n\n"
    "Options:\n"
    "  --toolkit X.Y  use the built-in table for that CUDA release; needs no CUDA\n"
    "  --json         print one JSON object\n\n"
    "Examples:\n"
    "  nvcc-shim explain --toolkit 11.2 -- -c k.cu -arch=sm_90\n"
    "  nvcc-shim explain -- '[1/3] /usr/bin/nvcc -c k.cu -gencode=arch=compute_75,code=sm_75'\n",
    run};
