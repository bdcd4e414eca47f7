#include "steps/steps.h"

#include "base/path.h"
#include "base/quote.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "steps/stand_in.h"

#include <string.h>

// How one run of nvcc differs from the rewritten command.
typedef struct {
    Strings options, environment;
    Nvcc nvcc;
} Arrangement;

// Undocumented options of nvcc put a command of ours in front of its steps, as shell text.
static Strings prefix_option(const char *option, const char *scratch)
{
    return STRINGS(option, quote_sh(path_join(scratch, PREFIX_STAND_IN)));
}

static bool has_prefix_options(const Decision *decision)
{
    return !toolkit_has_quirk(&decision->toolkit, QUIRK_NO_STEP_PREFIXES);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

// The -ccbin of a repair, or else the command's own.
static Strings host_compiler_option(const Decision *decision)
{
    const Request *request = &decision->request;
    if (decision->changes.host_compiler)
        return STRINGS("-ccbin", decision->changes.host_compiler);
    return request_words(request, request_option(request, OPTION_HOST_COMPILER));
}

// No option reaches fatbinary, so our stand-ins go first on PATH. nvcc's profile would put its own
// tools before them, so it runs without that, and gets the profile's variables from us.
static Note set_up_path(Arrangement *arrangement, const Decision *decision, const char *scratch,
                        int seconds)
{
    const Request *request = &decision->request;
    Nvcc *nvcc = &arrangement->nvcc;
    const char *entry = text_format("%s:", scratch);
    Strings options =
        strings_concat(host_compiler_option(decision),
                       request_words(request, request_option(request, OPTION_TARGET_DIRECTORY)));
    Strings marked = STRINGS(text_format("PATH=%s%s%s%s", entry, or_empty(nvcc->host_folder),
                                         nvcc->host_folder ? ":" : "", environment_or("PATH", "")));
    nvcc->host_folder = NULL;
    Strings profile = probe_profile(nvcc, options, marked, seconds);
    const char *path = tool_output_variable(profile, "PATH");
    if (!*tool_output_variable(profile, "_HERE_"))
        return (Note){.type = NOTE_NO_PROFILE};
    if (*path && !strstr(path, entry))
        return (Note){.type = NOTE_STEPS_HIDDEN};
    // Names with a leading underscore are nvcc's own.
    FOR_EACH (const char *, edit, profile)
        if (**edit != '_')
            LIST_PUSH(&arrangement->environment, *edit);
    LIST_PUSH(&arrangement->environment,
              *path ? text_format("PATH=%s%s", entry, text_replace(path, entry, ""))
                    : marked.items[0]);
    LIST_PUSH(&arrangement->options, "--dont-use-profile");
    // This gives the host compiler its PATH back. CMake reads the steps that --verbose prints, and
    // nvlink would take a prefix for an argument.
    if (has_prefix_options(decision) && !request_option(request, OPTION_VERBOSE)) {
        strings_extend(&arrangement->options, prefix_option("--all-prefix", scratch));
        strings_extend(&arrangement->options, STRINGS("--nvlink-prefix", ""));
    }
    return (Note){0};
}

static const char *final_step(const Decision *decision)
{
    if (decision->request.mode != MODE_CUBIN)
        return "";
    Container container = decision->plan.container;
    return container == CONTAINER_FATBIN         ? "fatbinary"
           : container == CONTAINER_LINKED_CUBIN ? "nvlink"
                                                 : "ptxas";
}

static Task task_of(const Request *request)
{
    if (request_option(request, OPTION_PREPROCESS))
        return TASK_PREPROCESS;
    return request->mode == MODE_LTOIR || request_option(request, OPTION_OPTIX_IR) ? TASK_BUILD_IR
                                                                                   : TASK_BUILD;
}

static Assignment assignment_for(const Decision *decision, const Settings *settings,
                                 const char *scratch)
{
    const Steps *steps = &decision->steps;
    Assignment assignment = {
        .scratch = scratch,
        .task = task_of(&decision->request),
        .toolkit = decision->toolkit,
        .images = decision->plan.images,
        .container = decision->plan.container,
        .passes = steps->passes,
        .choice = steps->choice,
        .is_relocatable = request_is_relocatable(&decision->request) ||
                          (request_uses_lto(&decision->request) && !decision->leaves_out_lto),
        .may_be_a_fatbin = steps->may_be_a_fatbin,
        .repairs_warps = steps->repairs_warps,
        .omits_host_info = steps->omits_host_info,
        .ptxas = steps->assembler.ptxas,
        .fatbinary = steps->assembler.fatbinary,
        .nvlink = steps->assembler.nvlink,
        .final_step = final_step(decision),
        .assembler_setting = settings->values[SETTING_ASSEMBLER].meaning,
        .seconds = settings_number(settings, SETTING_TIMEOUT)};
    FOR_EACH (const Image, image, steps->assembled)
        LIST_PUSH(&assignment.lowerings, (Lowering){image->code.number, image->source.number});
    return assignment;
}

static Note install(const Assignment *assignment, const char *shim)
{
    const char *scratch = assignment->scratch;
    if (!scratch)
        return (Note){.type = NOTE_NO_SCRATCH};
    // PATH cannot hold a colon, and nvcc would not pass the others on as they are.
    bool is_installed = shim && !strpbrk(scratch, ":\"\\[]") && assignment_write(*assignment);
    Strings names = text_split(STAND_IN_NAMES, " ");
    FOR_EACH (const char *, name, names)
        is_installed = is_installed && fs_make_link(shim, path_join(scratch, *name));
    return (Note){.type = is_installed ? NOTE_NONE : NOTE_NO_STAND_INS};
}

static bool starts_program_apart(const Decision *decision)
{
    return request_option(&decision->request, OPTION_RUN) && has_prefix_options(decision);
}

static Job job_for(const Request *request, Edits edits, const Located *located, Strings environment)
{
    Edited edited = edits_apply(request, edits);
    return locate_job(located, edited_arguments_to_fit(edited, file_for_exec),
                      strings_concat(edited.unset, environment));
}

Job steps_plain_job(const Decision *decision, const Located *located)
{
    return job_for(&decision->request, decision->edits, located, (Strings){0});
}

Job steps_job_to_start_program(const Decision *decision, const Nvcc *nvcc)
{
    static const Meaning kept[] = {OPTION_OUTPUT, OPTION_OUTPUT_DIRECTORY, OPTION_RUN_ARGUMENTS};
    const Request *request = &decision->request;
    if (!starts_program_apart(decision))
        return (Job){0};
    // Its one other step, the link, is made to do nothing.
    Strings arguments = STRINGS("--run", "--no-device-link", "--all-prefix", "true", "unused.o");
    strings_extend(&arguments, host_compiler_option(decision));
    FOR_EACH (const Option, option, request->others)
        for (size_t i = 0; i < COUNT_OF(kept); i++)
            if (option->meaning == kept[i])
                strings_extend(&arguments, request_words(request, option));
    return locate_job(&(Located){.nvcc = *nvcc}, arguments,
                      STRINGS(PREPEND_VARIABLE, APPEND_VARIABLE));
}

static bool needs_fatbinary(const Decision *decision, const Assignment *assignment)
{
    bool has_lto = false;
    FOR_EACH (const Image, image, assignment->images)
        has_lto |= image->kind == KIND_LTO;
    return assignment->task == TASK_SURVEY || assignment->lowerings.count ||
           (assignment->container == CONTAINER_FATBIN &&
            decision->request.mode != MODE_PREPROCESS && (assignment->passes.count || has_lto));
}

static Note set_up(Arrangement *arrangement, const Decision *decision, const Assignment *assignment,
                   const char *shim)
{
    const char *scratch = assignment->scratch;
    Note problem = install(assignment, shim);
    if (!problem.type && needs_fatbinary(decision, assignment))
        problem = set_up_path(arrangement, decision, scratch, assignment->seconds);
    if (problem.type || !has_prefix_options(decision))
        return problem;
    if (assignment->passes.count) {
        strings_extend(&arrangement->options, prefix_option("--cpp-prefix", scratch));
        strings_extend(&arrangement->options, prefix_option("--ptxas-prefix", scratch));
    }
    if (assignment->passes.count || assignment->repairs_warps || assignment->omits_host_info)
        strings_extend(&arrangement->options, prefix_option("--cicc-prefix", scratch));
    return problem;
}

// No launcher: a cache behind us cannot see our steps, and would return objects made without them.
static StepsRun run(const Decision *decision, const Runner *runner, Assignment assignment,
                    Edits edits)
{
    Arrangement arrangement = {.nvcc = runner->located->nvcc};
    StepsRun result = {.problem = set_up(&arrangement, decision, &assignment, runner->shim)};
    if (!result.problem.type) {
        edits_append(&edits, arrangement.options);
        Job job = job_for(&decision->request, edits, &(Located){.nvcc = arrangement.nvcc},
                          arrangement.environment);
        result.ending = child_run((Child){.job = process_in(runner->surroundings, job)});
        result.results = results_read(assignment.scratch);
    }
    child_remove_scratch(assignment.scratch);
    return result;
}

StepsRun steps_run(const Decision *decision, const Runner *runner)
{
    Edits edits = edits_copy(decision->edits);
    if (starts_program_apart(decision))
        edits_remove_all(&edits, decision->request.others, OPTION_RUN);
    return run(decision, runner, assignment_for(decision, runner->settings, child_make_scratch()),
               edits);
}

StepsRun steps_survey(const Decision *decision, const Runner *runner)
{
    static const Meaning left_out[] = {OPTION_DRY_RUN, OPTION_VERBOSE, OPTION_RUN, OPTION_OUTPUT,
                                       OPTION_SIDE_OUTPUT};
    Assignment assignment = assignment_for(decision, runner->settings, child_make_scratch());
    assignment.task = TASK_SURVEY;
    // Without passes of its own, the survey only looks for source that counts on lock step.
    if (!assignment.passes.count && assignment.images.count) {
        Arch arch = assignment.images.items[0].source;
        LIST_PUSH(&assignment.passes, (Pass){arch, arch, .is_needed = true});
    }
    Edits edits = edits_copy(decision->edits);
    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        edits_remove_all(&edits, decision->request.others, left_out[i]);
    if (assignment.scratch)
        edits_append(&edits, STRINGS("--output-directory", assignment.scratch));
    Runner quiet = *runner;
    quiet.surroundings.stdout_to = quiet.surroundings.stderr_to = file_open_nameless();
    StepsRun result = run(decision, &quiet, assignment, edits);
    file_close(quiet.surroundings.stdout_to);
    return result;
}
