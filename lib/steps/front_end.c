#include "steps/front_end.h"

#include "os/environment.h"
#include "os/fs.h"
#include "steps/cpp_step.h"
#include "steps/old_shuffles.h"

bool front_end_read(const Assignment *assignment, Strings argv, FrontEnd *front_end)
{
    const char *output = tool_next(argv, "-o");
    bool is_lto_alone = strings_contain(argv, "-lto");
    *front_end = (FrontEnd){assignment, argv, .ptx_output = is_lto_alone ? "" : output,
                            .lto_output = is_lto_alone ? output : tool_next(argv, "-olto")};
    FOR_EACH (const char *, word, argv)
        if (text_ends_with(*word, ".cpp1.ii"))
            front_end->input = *word;
    ImageKind kind;
    if (!front_end->input || !*output ||
        !arch_parse_name(tool_next(argv, "-arch"), &kind, &front_end->pass))
        return false;
    front_end->has_command = cpp_step_recall(assignment, front_end->input, &front_end->command);
    return true;
}

// The nearest that the toolkit has. Code for one chip's suffix is no stand-in for another's.
static Arch arch_for(const FrontEnd *front_end, Arch view)
{
    if (!arch_is_below(front_end->pass, view))
        return front_end->pass;
    if (front_end->pass.suffix && image_runs_on(image_ptx(front_end->pass), view.number))
        return front_end->pass;
    const Pass *pass = passes_find(front_end->assignment->passes, front_end->pass);
    bool is_lowered = pass && archs_contain(pass->newer, view);
    return arch_plain(
        is_lowered ? front_end->pass.number
                   : toolkit_substitute(&front_end->assignment->toolkit, KIND_PTX, view.number));
}

// By way of a file of ours, since nvcc's output may be a pipe.
static FrontEndRun run(const FrontEnd *front_end, Strings argv, Arch view, const char *input,
                       bool wants_ptx)
{
    const char *scratch = front_end->assignment->scratch,
               *ptx = tool_new_file(scratch, "device.ptx");
    FrontEndRun result = {.source = tool_read(input)};
    const char *supplied = front_end->supplies_shuffles ? old_shuffles_supply(result.source) : NULL;
    argv = tool_replace(argv, front_end->input,
                        supplied ? tool_save(scratch, "source.cpp1.ii", supplied) : input);
    argv = tool_replace(argv, arch_name(KIND_PTX, front_end->pass),
                        arch_name(KIND_PTX, arch_for(front_end, view)));
    if (wants_ptx)
        argv = strings_concat(tool_without(argv, "-o", 1), STRINGS("-o", ptx));
    // After an error cicc leaves files there, which nvcc removes only if it has named the input.
    environment_apply(STRINGS(environment_edit("TMPDIR", scratch)));
    // With no other view to turn to, its messages need not be held back.
    result.attempt =
        front_end->has_command ? tool_try(argv) : (Attempt){.ending = tool_run(argv), .output = ""};
    if (wants_ptx && process_succeeded(result.attempt.ending))
        result.ptx = tool_read(ptx);
    return result;
}

FrontEndRun front_end_run_main(const FrontEnd *front_end, Arch view)
{
    return run(front_end, front_end->argv, view, front_end->input,
               *front_end->ptx_output && front_end->assignment->task == TASK_BUILD);
}

FrontEndRun front_end_run_other(const FrontEnd *front_end, Arch view, bool with_stubs)
{
    Preprocessed text = {true, .path = front_end->input};
    if (front_end->has_command)
        text = preprocess(front_end->assignment, &front_end->command,
                          (Macros){view, .list = front_end->list});
    if (!text.has_passed)
        return (FrontEndRun){{.ending.code = 1, .output = text.messages}, .source = text.text};
    Strings argv = tool_without(tool_without(front_end->argv, "-olto", 1), "-lto", 0);
    // The names of a file's static kernels hold its module id, so it is made only once.
    if (fs_exists(tool_next(argv, "--module_id_file_name")))
        argv = tool_without(argv, "--gen_module_id_file", 0);
    for (size_t i = 1; i < argv.count && !with_stubs; i++)
        if (text_has_word("--gen_c_file_name --stub_file_name --gen_device_file_name",
                          argv.items[i - 1]))
            argv.items[i] = tool_new_file(front_end->assignment->scratch, "unused.c");
    return run(front_end, argv, view, text.path, true);
}

const char *front_end_difference(const FrontEnd *front_end, Arch left, Arch right)
{
    ProjectText one = preprocess_project_text(front_end->assignment, &front_end->command,
                                              (Macros){left, .list = front_end->list});
    ProjectText other = preprocess_project_text(front_end->assignment, &front_end->command,
                                                (Macros){right, .list = front_end->list});
    return project_text_difference(&one, &other);
}
