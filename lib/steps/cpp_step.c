#include "steps/cpp_step.h"

#include "base/quote.h"
#include "steps/results.h"
#include "steps/survey.h"
#include "steps/tool.h"

#include <string.h>

#define KIND "command"

bool cpp_step_recall(const Assignment *assignment, const char *output, PreprocessCommand *command)
{
    Record record;
    if (!record_open(record_path(assignment->scratch, KIND, output), &record))
        return false;
    *command = (PreprocessCommand){.output = output};
    record_preprocess_command(&record, command);
    return true;
}

static void remember(const Assignment *assignment, PreprocessCommand command)
{
    Record record = {0};
    record_preprocess_command(&record, &command);
    record_save(record_path(assignment->scratch, KIND, command.output), &record);
}

static const char *marker(const char *path, const char *flag)
{
    return text_format("# 1 %s %s\n", quote_c_path(path), flag);
}

// nvcc and ccache take the dependencies from this text, so it must also name the `headers` that
// only another view reads. `more` goes at its end.
static Ending deliver(const PreprocessCommand *command, Preprocessed answer, Strings headers,
                      const char *more)
{
    file_write_text(STDERR, answer.messages);
    if (!answer.has_passed)
        return (Ending){.code = 1};
    Buffer text = {0};
    buffer_add(&text, answer.text);
    FOR_EACH (const char *, header, headers)
        buffer_add(&text, text_format("%s%s", marker(*header, "1"),
                                      marker(preprocess_source(command), "2")));
    buffer_add(&text, more);
    return tool_write_output(*command->output ? command->output : "-", text.bytes);
}

// ccache hashes the output of -E, which must therefore change when any view does.
static Ending deliver_with_hashes(const Assignment *assignment, const PreprocessCommand *command,
                                  Macros shown, Archs views)
{
    Preprocessed answer = preprocess(assignment, command, shown);
    ProjectText own = project_text_of(answer.text);
    Strings headers = {0};
    Buffer hashes = {0};
    FOR_EACH (const Arch, view, views) {
        ProjectText other =
            preprocess_project_text(assignment, command, (Macros){*view, .list = shown.list});
        project_text_add_unshared_files(&headers, &own, &other);
        if (project_text_difference(&own, &other))
            buffer_add(&hashes,
                       text_format("#pragma nvcc_shim %s \"%s\"\n", arch_name(KIND_PTX, *view),
                                   text_hash_name(project_text_joined(&other))));
    }
    return deliver(command, answer, headers, buffer_text(&hashes));
}

// -E shows the target that was asked for, whatever a compile would make of this source.
static Ending show_as_asked(const Assignment *assignment, const PreprocessCommand *command)
{
    const Pass *pass = passes_find(assignment->passes, command->arch);
    Archs views = {0};
    Numbers list = {0};
    FOR_EACH (const Pass, each, assignment->passes) {
        numbers_insert(&list, each->view.number);
        FOR_EACH (const Arch, newer, each->newer)
            numbers_insert(&list, newer->number);
        archs_insert(&views, each->view);
        FOR_EACH (const Arch, newer, each->newer)
            archs_insert(&views, *newer);
        FOR_EACH (const Arch, other, each->others)
            archs_insert(&views, *other);
    }
    Arch shown = !pass               ? command->arch
                 : pass->newer.count ? pass->newer.items[pass->newer.count - 1]
                                     : pass->view;
    Macros macros = {shown, .list = preprocess_list(list)};
    if (pass && !preprocess(assignment, command, macros).has_passed)
        macros.arch = pass_is_raised(pass) ? pass->arch : shown;
    return deliver_with_hashes(assignment, command, macros, views);
}

Ending cpp_step_run(const Assignment *assignment, PreprocessCommand command)
{
    results_add(assignment, (Result){.type = RESULT_REACHED});
    if (assignment->task == TASK_PREPROCESS)
        return show_as_asked(assignment, &command);
    Survey survey;
    Ending ending = survey_of(assignment, &command, &survey);
    if (!process_succeeded(ending) || assignment->task == TASK_SURVEY)
        return ending;
    const Pass *pass = passes_find(survey.passes, command.arch);
    Macros macros = {pass ? survey_main_view(pass) : command.arch, .list = survey.list};
    Rerun rerun = pass ? survey_after_failure(assignment, &survey, pass) : RERUN_NONE;
    Preprocessed answer = preprocess(assignment, &command, macros);
    if (rerun && pass->is_needed && !answer.has_passed)
        return results_rerun(assignment, rerun);
    remember(assignment, command);
    return deliver(&command, answer, survey.headers, "");
}
