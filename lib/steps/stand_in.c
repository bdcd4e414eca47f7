#include "steps/stand_in.h"

#include "base/path.h"
#include "os/environment.h"
#include "steps/assemble.h"
#include "steps/cicc_step.h"
#include "steps/cpp_step.h"
#include "steps/pack.h"

static const struct {
    char tool[12];
    Ending (*run)(const Assignment *assignment, Strings argv);
} stand_ins[] = {
    {"cicc", cicc_step_run},
    {"ptxas", assemble_ptxas},
    {"nvlink", assemble_nvlink},
    {"fatbinary", pack_fatbinary},
};

void stand_in_run(const char *self, Strings arguments)
{
    const char *name = self ? path_base(self) : "";
    Assignment assignment;
    if (!text_has_word(STAND_IN_NAMES, name) || !assignment_read(path_parent(self), &assignment))
        return;
    Strings argv =
        text_equal(name, PREFIX_STAND_IN) ? arguments : strings_concat(STRINGS(name), arguments);
    if (!argv.count)
        return;
    // The real tools come next on PATH, and nothing that they start is to see ours.
    environment_apply(STRINGS(
        environment_edit("PATH", text_replace(environment_or("PATH", ""),
                                              text_format("%s:", assignment.scratch), ""))));
    PreprocessCommand command;
    if (assignment.passes.count && preprocess_read_command(argv, &command))
        process_exit_like(cpp_step_run(&assignment, command));
    if (assignment.task == TASK_SURVEY)
        process_exit_like((Ending){0});
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (text_equal(path_base(argv.items[0]), stand_ins[i].tool))
            process_exit_like(stand_ins[i].run(&assignment, argv));
    process_exec((Job){.argv = argv});
}
