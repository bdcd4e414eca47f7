#include "steps/steps.h"

#include "base/path.h"
#include "base/quote.h"
#include "decision/choose_steps.h"
#include "decision/outcome.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "steps/assignment.h"
#include "steps/host_code.h"
#include "steps/outputs.h"
#include "steps/stand_in.h"
#include "toolkits/locate.h"

#include <string.h>

// How one run of nvcc differs from the rewritten command.
typedef struct {
    Strings options, environment;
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

// No option reaches fatbinary, so our stand-ins go first on PATH. nvcc's profile would put its own
// tools before them, so it runs without that, and gets the profile's variables from us.
static Note set_up_path(Arrangement *arrangement, const Decision *decision, const Nvcc *nvcc,
                        const char *scratch, int seconds)
{
    const Request *request = &decision->request;
    const char *entry = text_format("%s:", scratch);
    Strings options =
        strings_concat(request_words(request, request_option(request, OPTION_HOST_COMPILER)),
                       request_words(request, request_option(request, OPTION_TARGET_DIRECTORY)));
    Strings marked = STRINGS(text_format("PATH=%s%s", entry, environment_or("PATH", "")));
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

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static Assignment assignment_for(const Decision *decision, const char *scratch)
{
    const Steps *steps = &decision->steps;
    Assignment assignment = {.scratch = scratch,
                             .ptxas = or_empty(steps->assembler.ptxas),
                             .fatbinary = or_empty(steps->assembler.fatbinary),
                             .nvlink = or_empty(steps->assembler.nvlink),
                             .final_step = final_step(decision),
                             .source_arch = host_code_source_arch(decision_output(decision)),
                             .old_scheduling = steps->old_scheduling,
                             .needs_old_scheduling = steps->needs_old_scheduling,
                             .accepts_old_instructions = steps->accepts_old_instructions};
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
    bool is_installed = shim && !strpbrk(scratch, ":\"\\[]") && assignment_write(assignment);
    Strings names = text_split(STAND_IN_NAMES, " ");
    FOR_EACH (const char *, name, names)
        is_installed = is_installed && fs_make_link(shim, path_join(scratch, *name));
    return (Note){.type = is_installed ? NOTE_NONE : NOTE_NO_STAND_INS};
}

static bool starts_program_apart(const Decision *decision)
{
    return request_option(&decision->request, OPTION_RUN) && has_prefix_options(decision);
}

static Job job_for(const Decision *decision, const Nvcc *nvcc, Arrangement arrangement)
{
    Edits edits = edits_copy(decision->edits);
    if (starts_program_apart(decision))
        edits_remove_all(&edits, decision->request.others, OPTION_RUN);
    edits_append(&edits, arrangement.options);
    Edited edited = edits_apply(&decision->request, edits);
    // No launcher: a cache behind us cannot see the stand-ins, and would return objects made
    // without them.
    return locate_job(&(Located){.nvcc = *nvcc}, edited_arguments_to_fit(edited, file_for_exec),
                      strings_concat(edited.unset, arrangement.environment));
}

Job steps_job_to_start_program(const Decision *decision, const Nvcc *nvcc)
{
    static const Meaning kept[] = {OPTION_OUTPUT, OPTION_OUTPUT_DIRECTORY, OPTION_HOST_COMPILER,
                                   OPTION_RUN_ARGUMENTS};
    const Request *request = &decision->request;
    if (!starts_program_apart(decision))
        return (Job){0};
    // Its one other step, the link, is made to do nothing.
    Strings arguments = STRINGS("--run", "--no-device-link", "--all-prefix", "true", "unused.o");
    FOR_EACH (const Option, option, request->others)
        for (size_t i = 0; i < COUNT_OF(kept); i++)
            if (option->meaning == kept[i])
                strings_extend(&arguments, request_words(request, option));
    return locate_job(&(Located){.nvcc = *nvcc}, arguments,
                      STRINGS(PREPEND_VARIABLE, APPEND_VARIABLE));
}

// A failure outweighs all else. With no result at all it has failed for the reason `silence`.
static Result result_for(Results results, int target, Note silence)
{
    Result found = {RESULT_FAILED, target, silence};
    FOR_EACH (Result, result, results) {
        if (result->target != target)
            continue;
        if (result->type == RESULT_FAILED)
            return *result;
        if (found.type != RESULT_DONE)
            found = (Result){result->type, .target = target};
    }
    return found;
}

// Only what a stand-in has reported as done is claimed.
static Steps achieved(Steps steps, Results results, Note silence)
{
    Result scheduling = result_for(results, RESULT_FOR_SCHEDULING, silence);
    if (scheduling.type != RESULT_DONE)
        steps = steps_without_scheduling(steps, scheduling.why);
    Images planned = steps.assembled;
    FOR_EACH (Image, image, planned) {
        Result result = result_for(results, image->code.number, silence);
        if (result.type != RESULT_DONE)
            steps = steps_without_target(steps, result.target, result.why);
    }
    return steps;
}

// Takes out of `steps` what cannot be set up.
static Arrangement set_up(Steps *steps, const Decision *decision, const Nvcc *nvcc,
                          const Assignment *assignment, const char *shim, int seconds)
{
    Arrangement arrangement = {0};
    Note problem = install(assignment, shim);
    bool is_installed = !problem.type;
    if (problem.type)
        *steps = steps_without_scheduling(*steps, problem);
    else if (steps->assembled.count)
        problem = set_up_path(&arrangement, decision, nvcc, assignment->scratch, seconds);
    while (problem.type && steps->assembled.count)
        *steps = steps_without_target(*steps, steps->assembled.items[0].code.number, problem);
    if (steps->old_scheduling || (steps->accepts_old_instructions && is_installed)) {
        strings_extend(&arrangement.options, prefix_option("--cudafe-prefix", assignment->scratch));
        strings_extend(&arrangement.options, prefix_option("--cicc-prefix", assignment->scratch));
        strings_extend(&arrangement.options, prefix_option("--ptxas-prefix", assignment->scratch));
    }
    return arrangement;
}

static Note fate_of_old_instructions(Results results)
{
    Result result = result_for(results, RESULT_FOR_OLD_INSTRUCTIONS, (Note){0});
    if (result.type == RESULT_DONE)
        return (Note){.type = NOTE_OLD_INSTRUCTIONS_KEPT};
    if (!result.why.type || result.why.type == NOTE_OLD_INSTRUCTIONS_RELOCATABLE)
        return result.why;
    return note_with((Note){.type = NOTE_OLD_INSTRUCTIONS_REFUSED}, result.why);
}

Built steps_run(const Decision *decision, const Nvcc *nvcc, const char *shim, int seconds,
                Job surroundings)
{
    const Request *request = &decision->request;
    Built built = {.taken = decision->steps};
    Steps *steps = &built.taken;
    Assignment assignment = assignment_for(decision, child_make_scratch());
    Arrangement arrangement = set_up(steps, decision, nvcc, &assignment, shim, seconds);
    Outputs outputs = outputs_before(request);
    Job job = process_in(surroundings, job_for(decision, nvcc, arrangement));
    built.ending = child_run((Child){.job = job});
    Results results = assignment.scratch ? assignment_results(&assignment) : (Results){0};

    bool succeeded = process_succeeded(built.ending);
    bool had_work = request_compiles_cuda(request) || request_option(request, OPTION_DEVICE_LINK);
    if (steps_are_needed(steps))
        *steps = achieved(*steps, results,
                          (Note){.type = succeeded && had_work ? NOTE_STEPS_HIDDEN : NOTE_NONE});
    if (steps->needs_old_scheduling && steps->scheduling_lost.type) {
        built.ending = (Ending){.code = 1};
    } else if (!succeeded) {
        // Nothing came of it, so there is nothing to claim or to warn of.
        *steps = (Steps){0};
    }
    steps->old_instructions = fate_of_old_instructions(results);
    // The status of a program that nvcc has started says nothing of the build.
    if (!process_succeeded(built.ending) &&
        (!request_option(request, OPTION_RUN) || starts_program_apart(decision)))
        outputs_remove_changed(outputs);
    child_remove_scratch(assignment.scratch);
    return built;
}
