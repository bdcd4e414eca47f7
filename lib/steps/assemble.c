#include "steps/assemble.h"

#include "base/path.h"
#include "binary/cubin.h"
#include "os/file.h"
#include "os/fs.h"
#include "steps/scheduling.h"
#include "steps/tool.h"

#include <string.h>

// The targets to assemble beside `built`, a number that may have more text after it.
static Numbers targets_for(const Assignment *assignment, const char *built)
{
    Numbers targets = {0};
    int number = text_take_number(&built);
    FOR_EACH (const Lowering, lowering, assignment->lowerings)
        if (lowering->built == number && (!*built || *built == ','))
            LIST_PUSH(&targets, lowering->asked);
    return targets;
}

static const char *twin_of(const Assignment *assignment, const char *cubin, int target)
{
    return text_format("%s/%s.sm_%d.cubin", assignment->scratch, text_hash_name(cubin), target);
}

// In place, since the output may be a device or a pipe.
static Ending deliver(const Assignment *assignment, const char *twin, const char *output,
                      int target)
{
    File file;
    if (!file_read(twin, ANY_SIZE, &file) || !file_overwrite(output, file))
        return (Ending){.code = 1};
    assignment_record(assignment, (Result){RESULT_DONE, .target = target});
    return (Ending){0};
}

static Attempt begin_twin(const Assignment *assignment, const char *program, Strings argv,
                          const char *arch_option, int target)
{
    const char *output = tool_next(argv, "-o");
    const char *old = text_format("%s%s", arch_option, tool_value(argv, arch_option));
    argv = tool_replace(argv, old, text_format("%s%d", arch_option, target));
    argv = tool_replace(argv, output, twin_of(assignment, output, target));
    argv.items[0] = program;
    return tool_begin(argv);
}

// `flaw` is what is wrong with a twin that the tool itself was content with.
static Ending settle_twin(const Assignment *assignment, Strings argv, Attempt attempt, int target,
                          Note flaw)
{
    const char *output = tool_next(argv, "-o"), *twin = twin_of(assignment, output, target);
    if (!process_succeeded(attempt.ending))
        flaw = tool_complaint(attempt);
    if (flaw.type) {
        fs_remove(twin);
        assignment_record(assignment, (Result){RESULT_FAILED, target, flaw});
        return (Ending){0};
    }
    tool_show(attempt);
    bool is_final = text_equal(assignment->final_step, path_base(argv.items[0]));
    return is_final ? deliver(assignment, twin, output, target) : (Ending){0};
}

// The assemblers run side by side, since this step can take as long as the rest of the compile.
Ending assemble_ptxas(const Assignment *assignment, Strings argv)
{
    static const char arch_option[] = "-arch=sm_";
    Numbers targets = targets_for(assignment, tool_value(argv, arch_option));
    LIST(Attempt) attempts = {0};
    FOR_EACH (int, target, targets)
        LIST_PUSH(&attempts, begin_twin(assignment, assignment->ptxas, argv, arch_option, *target));
    Ending ending = scheduling_ptxas(assignment, argv);
    for (size_t i = 0; i < attempts.count; i++) {
        Attempt attempt = tool_finish(attempts.items[i]);
        if (process_succeeded(ending))
            ending = settle_twin(assignment, argv, attempt, targets.items[i], (Note){0});
    }
    return ending;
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
    const char *registration = tool_value(argv, register_option), *output = tool_next(argv, "-o");
    Strings again = tool_replace(argv, text_format("%s%s", register_option, registration),
                                 text_format("%s/dev/null", register_option));
    Numbers targets = targets_for(assignment, tool_value(argv, arch_option));
    for (size_t i = 0; i < targets.count && process_succeeded(ending); i++) {
        int target = targets.items[i];
        if (links_nothing(registration)) {
            assignment_record(assignment, (Result){RESULT_NOTHING_TO_DO, .target = target});
        } else if (!*assignment->nvlink) {
            assignment_record(assignment,
                              (Result){RESULT_FAILED, target, {.type = NOTE_NO_NVLINK}});
        } else {
            Attempt attempt =
                tool_finish(begin_twin(assignment, assignment->nvlink, again, arch_option, target));
            ending = settle_twin(assignment, argv, attempt, target,
                                 what_twin_lacks(output, twin_of(assignment, output, target)));
        }
    }
    return ending;
}

typedef struct {
    Strings argv; // fatbinary's own, with each twin after the image that it stands beside
    Numbers targets;
    const char *twin; // the last of them
} Packing;

static void add_twins(Packing *packing, const Assignment *assignment, const char *argument,
                      const char *prefix)
{
    const char *built = text_after(argument, prefix);
    const char *file = built ? text_after_marker(built, strlen(built), ",file=") : NULL;
    Numbers targets = file ? targets_for(assignment, built) : (Numbers){0};
    FOR_EACH (int, target, targets) {
        const char *twin = twin_of(assignment, file, *target);
        if (!fs_exists(twin))
            continue;
        LIST_PUSH(&packing->argv, text_format("%s%d,file=%s", prefix, *target, twin));
        LIST_PUSH(&packing->targets, *target);
        packing->twin = twin;
    }
}

Ending assemble_fatbinary(const Assignment *assignment, Strings argv)
{
    Packing packing = {0};
    FOR_EACH (const char *, argument, argv) {
        LIST_PUSH(&packing.argv, *argument);
        add_twins(&packing, assignment, *argument, "--image3=kind=elf,sm=");
        add_twins(&packing, assignment, *argument, "--image=profile=sm_"); // in older toolkits
    }
    if (!packing.twin)
        return tool_run(argv);
    if (text_equal(assignment->final_step, "fatbinary"))
        return deliver(assignment, packing.twin, tool_value(argv, "--create="),
                       packing.targets.items[packing.targets.count - 1]);
    // The toolkit's own comes first, since its other tools surely read what it writes.
    Attempt attempt = tool_finish(tool_begin(packing.argv));
    if (!process_succeeded(attempt.ending) && *assignment->fatbinary) {
        packing.argv.items[0] = assignment->fatbinary;
        // Its default compression is newer than the old nvlink.
        LIST_PUSH(&packing.argv, "--compress=false");
        attempt = tool_finish(tool_begin(packing.argv));
    }
    bool is_packed = process_succeeded(attempt.ending);
    FOR_EACH (int, target, packing.targets)
        assignment_record(assignment, (Result){is_packed ? RESULT_DONE : RESULT_FAILED, *target,
                                               tool_complaint(attempt)});
    return is_packed ? tool_show(attempt) : tool_run(argv);
}
