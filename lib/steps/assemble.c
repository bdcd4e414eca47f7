#include "steps/assemble.h"

#include "base/path.h"
#include "base/pattern.h"
#include "binary/cubin.h"
#include "steps/compiled.h"
#include "steps/pack.h"
#include "steps/results.h"
#include "steps/tool.h"

#include <string.h>

// A run of the newer tool.
typedef struct {
    ImageFile output;
    Attempt attempt;
} Twin;

// The targets to assemble beside `built`, the number of a plain target.
static Numbers targets_for(const Assignment *assignment, const char *built)
{
    Numbers targets = {0};
    int number = text_take_number(&built);
    FOR_EACH (const Lowering, lowering, assignment->lowerings)
        if (lowering->built == number && !*built)
            LIST_PUSH(&targets, lowering->asked);
    return targets;
}

static Twin begin_twin(const Assignment *assignment, const char *program, Strings argv,
                       const char *arch_option, Image image)
{
    Twin twin = {.output = {image, tool_new_file(assignment->scratch, "newer.cubin")}};
    const char *old = text_format("%s%s", arch_option, tool_value(argv, arch_option));
    const char *name = text_after(image_name(image), arch_prefix(KIND_SASS));
    argv = tool_replace(argv, old, text_format("%s%s", arch_option, name));
    argv = tool_replace(argv, tool_next(argv, "-o"), twin.output.path);
    argv.items[0] = program;
    twin.attempt = tool_begin(argv);
    return twin;
}

// `flaw` is what is wrong with a twin that the tool itself was content with.
static void settle_twin(const Assignment *assignment, Twin twin, Note flaw, Compiled *compiled)
{
    if (!process_succeeded(twin.attempt.ending))
        flaw = tool_complaint(twin.attempt);
    if (flaw.type) {
        results_add(assignment,
                    (Result){RESULT_NOT_ASSEMBLED, twin.output.image.code.number, .note = flaw});
        return;
    }
    tool_show(twin.attempt);
    LIST_PUSH(&compiled->added, twin.output);
}

static Ending hand_on(const Assignment *assignment, Strings argv, Compiled compiled)
{
    const char *output = tool_next(argv, "-o");
    if (text_equal(assignment->final_step, path_base(argv.items[0])))
        return pack_cubin(assignment, &compiled, output);
    return (Ending){.code = !compiled_save(assignment, output, compiled)};
}

// From the PTX that the target's GPU would load.
static Twin begin_assembler(const Assignment *assignment, Strings argv, const Compiled *compiled,
                            int target)
{
    Image image = {KIND_SASS, arch_plain(target), .source = compiled->pass};
    Strings command = argv;
    FOR_EACH (const ImageFile, newer, compiled->added)
        if (image_runs_on(newer->image, target)) {
            image.source = newer->image.source;
            image.code.suffix = image.source.suffix;
            command = tool_replace(argv, compiled->ptx, newer->path);
        }
    return begin_twin(assignment, assignment->ptxas, command, "-arch=sm_", image);
}

// ptxas goes by the SASS target, though the old .target has kept the scheduling that they need.
static Attempt without_untrue_warnings(Attempt attempt)
{
    Buffer kept = {0};
    Strings lines = text_split(attempt.output, "\n");
    FOR_EACH (const char *, line, lines)
        if (!pattern_matches("*warning*Instruction '*' without '.sync'*", *line) &&
            !pattern_matches("*advisory*Instruction '*' without '.sync'*", *line))
            buffer_add(&kept, text_format("%s\n", *line));
    attempt.output = buffer_text(&kept);
    return attempt;
}

static Ending run_own_ptxas(const Assignment *assignment, Strings argv, const Compiled *compiled)
{
    // A cubin that must stay one holds the newer source as SASS for the nearest target.
    if (compiled->is_dropped &&
        (assignment->container == CONTAINER_FATBIN || assignment->may_be_a_fatbin))
        return (Ending){0};
    if (!compiled->rerun_after_failure && !compiled->has_old_target)
        return tool_run(argv);
    Attempt attempt = tool_try(argv);
    if (attempt.ending.code && compiled->rerun_after_failure)
        return results_rerun(assignment, compiled->rerun_after_failure);
    return tool_show(compiled->has_old_target ? without_untrue_warnings(attempt) : attempt);
}

// The assemblers run side by side, since this step can take as long as the rest of the compile.
Ending assemble_ptxas(const Assignment *assignment, Strings argv)
{
    Compiled compiled = {.ptx = ""};
    FOR_EACH (const char *, argument, argv)
        if (text_ends_with(*argument, ".ptx") && !compiled_load(assignment, *argument, &compiled))
            compiled.ptx = *argument;
    Numbers targets = targets_for(assignment, tool_value(argv, "-arch=sm_"));
    LIST(Twin) twins = {0};
    FOR_EACH (int, target, targets)
        LIST_PUSH(&twins, begin_assembler(assignment, argv, &compiled, *target));
    Ending ending = run_own_ptxas(assignment, argv, &compiled);
    FOR_EACH (Twin, twin, twins) {
        twin->attempt = tool_finish(twin->attempt);
        if (process_succeeded(ending))
            settle_twin(assignment, *twin, (Note){0}, &compiled);
    }
    return process_succeeded(ending) && *tool_next(argv, "-o") ? hand_on(assignment, argv, compiled)
                                                               : ending;
}

static bool links_nothing(const char *registration)
{
    File file;
    return file_read(registration, ANY_SIZE, &file) &&
           strstr(file.bytes, "NUM_PRELINKED_OBJECTS 0");
}

// nvlink leaves out an input that has no code for the target, and often says nothing of it.
static Note what_twin_lacks(const char *cubin, const char *twin)
{
    Strings wanted = cubin_exports(cubin), found = cubin_exports(twin);
    size_t at = 0;
    FOR_EACH (const char *, name, wanted) {
        while (at < found.count && strcmp(found.items[at], *name) < 0)
            at++;
        if (at == found.count || !text_equal(found.items[at], *name))
            return (Note){NOTE_LINK_NOT_WHOLE, .text = *name};
    }
    return (Note){0};
}

Ending assemble_nvlink(const Assignment *assignment, Strings argv)
{
    static const char arch_option[] = "--arch=sm_", register_option[] = "--register-link-binaries=";
    Ending ending = tool_run(argv);
    Numbers targets = targets_for(assignment, tool_value(argv, arch_option));
    if (!process_succeeded(ending) || !targets.count)
        return ending;
    const char *registration = tool_value(argv, register_option), *output = tool_next(argv, "-o");
    Strings again = tool_replace(argv, text_format("%s%s", register_option, registration),
                                 text_format("%s/dev/null", register_option));
    Compiled compiled = {.ptx = ""};
    FOR_EACH (int, target, targets) {
        if (links_nothing(registration)) {
            results_add(assignment, (Result){RESULT_NOTHING_TO_ASSEMBLE, .number = *target});
        } else if (!*assignment->nvlink) {
            results_add(assignment,
                        (Result){RESULT_NOT_ASSEMBLED, *target, .note.type = NOTE_NO_NVLINK});
        } else {
            Twin twin =
                begin_twin(assignment, assignment->nvlink, again, arch_option,
                           (Image){KIND_SASS, arch_plain(*target), .source = arch_plain(*target)});
            twin.attempt = tool_finish(twin.attempt);
            settle_twin(assignment, twin, what_twin_lacks(output, twin.output.path), &compiled);
        }
    }
    return hand_on(assignment, argv, compiled);
}
