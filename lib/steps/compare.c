#include "steps/compare.h"

#include "os/child.h"
#include "os/file.h"
#include "os/fs.h"
#include "steps/project_text.h"
#include "steps/refusal.h"
#include "target/macros.h"

// Of all the command's source files, one after the other.
static ProjectText text_for(const Decision *decision, const Runner *runner, Arch pass, Arch view)
{
    static const Meaning left_out[] = {OPTION_OUTPUT,      OPTION_OUTPUT_DIRECTORY,
                                       OPTION_SIDE_OUTPUT, OPTION_LAST_STEP,
                                       OPTION_DEVICE_C,    OPTION_DEVICE_LINK,
                                       OPTION_DLTO,        OPTION_LTO,
                                       OPTION_DRY_RUN,     OPTION_RUN,
                                       OPTION_FATBIN,      OPTION_CUBIN,
                                       OPTION_PTX,         OPTION_LTOIR,
                                       OPTION_OPTIX_IR};
    const Request *request = &decision->request;
    Edits edits = edits_copy(decision->changes.edits);
    FOR_EACH (const Option, option, request->targets)
        edits_replace(&edits, option, (Strings){0});
    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        edits_remove_all(&edits, request->others, left_out[i]);
    Strings options = STRINGS("-E", text_format("-arch=%s", arch_name(KIND_PTX, pass)));
    if (request_option(request, OPTION_DEVICE_C))
        LIST_PUSH(&options, "-rdc=true");
    Strings macros = strings_concat(STRINGS("-U__CUDA_ARCH__"),
                                    macros_for_arch(view, decision->toolkit.version));
    if (!arch_equal(pass, view))
        strings_extend(&options, STRINGS("-Xcompiler", strings_join(macros, ",")));
    edits_append(&edits, options);
    Edited edited = edits_apply(request, edits);
    // With one time for __TIME__.
    Job job = locate_job(&(Located){.nvcc = runner->located->nvcc},
                         edited_arguments_to_fit(edited, file_for_exec),
                         strings_concat(edited.unset, STRINGS("SOURCE_DATE_EPOCH=1")));
    Job surroundings = runner->surroundings;
    surroundings.stdout_to = file_open_nameless();
    surroundings.stderr_to = file_open_nameless();
    child_run((Child){.job = process_in(surroundings, job)});
    File output = {.bytes = ""};
    file_read_open(surroundings.stdout_to, ANY_SIZE, &output);
    file_close(surroundings.stdout_to);
    file_close(surroundings.stderr_to);
    return project_text_of(output.bytes);
}

static bool has_source(const Request *request)
{
    FOR_EACH (const char *, input, request->inputs)
        if (text_equal(*input, "-") || fs_status(*input).type == FILE_REGULAR)
            return true;
    return false;
}

static Result compare_pass(const Decision *decision, const Runner *runner, const Pass *pass,
                           NoteType obstacle)
{
    ProjectText built = text_for(decision, runner, pass->arch, pass->arch);
    bool needs_step = project_text_may_count_on_lock_step(&built);
    Archs views = {0};
    FOR_EACH (const Arch, newer, pass->newer)
        LIST_PUSH(&views, *newer);
    if (!pass->lacks_gpu)
        LIST_PUSH(&views, pass->view);
    Result refusal = {.type = RESULT_REFUSAL};
    FOR_EACH (const Arch, view, views) {
        ProjectText asked =
            arch_equal(*view, pass->arch) ? built : text_for(decision, runner, pass->arch, *view);
        const char *place = project_text_difference(&built, &asked);
        refusal.note = refusal_for(&decision->toolkit, *view, place, obstacle);
        if (place)
            return refusal;
    }
    if (pass->keeps_step && needs_step) {
        refusal.note = refusal_for(&decision->toolkit, arch_plain(ARCH_LAST_IN_STEP),
                                   built.files.items[0], obstacle);
        refusal.note.type = NOTE_NEEDS_OLD_SCHEDULING;
        return refusal;
    }
    // The GPU's own arch could cost the scheduling that such source counts on.
    bool may_use_own = pass->lacks_gpu &&
                       !choice_has_granted(decision->steps.choice, RERUN_OWN_ARCH) &&
                       !(needs_step && pass->arch.number < ARCH_INDEPENDENT_THREADS);
    for (size_t i = 0; may_use_own && i < pass->others.count; i++) {
        ProjectText own = text_for(decision, runner, pass->arch, pass->others.items[i]);
        if (project_text_difference(&built, &own))
            return (Result){RESULT_RERUN, .number = RERUN_OWN_ARCH};
    }
    return (Result){.type = RESULT_REACHED};
}

Results compare_source(const Decision *decision, const Runner *runner, NoteType obstacle)
{
    Results results = {0};
    if (decision->request.mode == MODE_PREPROCESS || !has_source(&decision->request))
        return results;
    FOR_EACH (Pass, pass, decision->steps.passes) {
        Result result = passes_have_work((Passes){pass, 1, 1}) && !results.count
                            ? compare_pass(decision, runner, pass, obstacle)
                            : (Result){.type = RESULT_REACHED};
        if (result.type != RESULT_REACHED)
            LIST_PUSH(&results, result);
    }
    return results;
}
