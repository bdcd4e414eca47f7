#include "stand_in.h"

#include "environment.h"
#include "fs.h"
#include "path.h"
#include "process.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define PREFIX "_NVCC_SHIM_NATIVE_"

// One try of a tool, with its output held back until we know whether it counts.
typedef struct {
    pid_t process;
    int log;
    int status;
    const char *output;
} Attempt;

Strings stand_in_environment(const Assignment *assignment)
{
    Strings pairs = {0};
    FOR_EACH (Image, image, assignment->images)
        LIST_PUSH(&pairs, text_format("%d:%d", image->source.number, image->code.number));
    return STRINGS(text_format("PATH=%s:%s", assignment->scratch, assignment->path),
                   environment_edit(PREFIX "SCRATCH", assignment->scratch),
                   environment_edit(PREFIX "PATH", assignment->path),
                   environment_edit(PREFIX "PTXAS", assignment->assembler.ptxas),
                   environment_edit(PREFIX "FATBINARY", assignment->assembler.fatbinary),
                   environment_edit(PREFIX "NVLINK", assignment->assembler.nvlink),
                   environment_edit(PREFIX "TARGETS", strings_join(pairs, " ")),
                   environment_edit(PREFIX "FINAL", assignment->final_step));
}

bool stand_in_is_called(const char *program_name)
{
    return text_has_word(STAND_IN_NAMES, program_name) && environment_or(PREFIX "SCRATCH", NULL);
}

static const char *in_scratch(const char *name)
{
    return path_join(environment_or(PREFIX "SCRATCH", ""), name);
}

// The native targets that take the place of `built`, a number that may have more text after it.
static Numbers targets_for(const char *built)
{
    Numbers targets = {0};
    const char *prefix = text_format("%.*s:", (int)strcspn(built, ","), built);
    Strings pairs = text_split(environment_or(PREFIX "TARGETS", ""), " ");
    FOR_EACH (const char *, pair, pairs) {
        const char *target = text_after(*pair, prefix);
        if (target)
            LIST_PUSH(&targets, text_take_number(&target));
    }
    return targets;
}

static const char *twin_of(const char *cubin, int target)
{
    return in_scratch(text_format("%s.sm_%d.cubin", text_hash_name(cubin), target));
}

// What follows `prefix` in the first argument that has it; empty if none has.
static const char *value_of(Strings arguments, const char *prefix)
{
    FOR_EACH (const char *, argument, arguments)
        if (text_after(*argument, prefix))
            return text_after(*argument, prefix);
    return "";
}

static const char *output_of(Strings arguments)
{
    for (size_t i = arguments.count; i-- > 1;)
        if (text_equal(arguments.items[i - 1], "-o"))
            return arguments.items[i];
    return "";
}

static Strings replaced(Strings arguments, const char *old, const char *replacement)
{
    Strings result = {0};
    FOR_EACH (const char *, argument, arguments)
        LIST_PUSH(&result, text_equal(*argument, old) ? replacement : *argument);
    return result;
}

static Job job_for(const char *program, Strings arguments)
{
    Job job = {0};
    job.environment = STRINGS(environment_edit("PATH", environment_or(PREFIX "PATH", "")));
    LIST_PUSH(&job.argv, program);
    strings_extend(&job.argv, arguments);
    return job;
}

static Attempt begin(const char *program, Strings arguments)
{
    Job job = job_for(program, arguments);
    int log = fs_make_private(fs_open_nameless());
    job.stdout_to = job.stderr_to = log < 0 ? 0 : log;
    return (Attempt){.process = process_start(job), .log = log};
}

static Attempt finish(Attempt attempt)
{
    File log = {.bytes = ""};
    attempt.status = process_wait(attempt.process);
    fs_read_open(attempt.log, SIZE_MAX / 4, &log);
    close(attempt.log);
    attempt.output = log.bytes;
    return attempt;
}

static int show(Attempt attempt)
{
    fs_write_text(STDERR_FILENO, attempt.output);
    return attempt.status;
}

static void give_up(int target, const char *why)
{
    Strings lines = text_split(why, "\n");
    size_t first = 0;
    while (first + 1 < lines.count && !strstr(lines.items[first], "error") &&
           !strstr(lines.items[first], "fatal"))
        first++;
    const char *line = lines.count ? strings_join(text_split(lines.items[first], " "), " ")
                                   : "the newer tool failed";
    fs_append(in_scratch(STAND_IN_FAILURES), text_format("%d %s\n", target, line), O_CREAT);
}

// In place, not by renaming: the output may be a device or a pipe.
static int deliver(const char *cubin, const char *output)
{
    File file;
    int to =
        fs_read(cubin, SIZE_MAX / 4, &file) ? open(output, O_WRONLY | O_TRUNC | O_CREAT, 0666) : -1;
    return to >= 0 && fs_write(to, file.bytes, file.length) && close(to) == 0 ? 0 : 1 << 8;
}

static bool is_final(const char *tool)
{
    return text_equal(environment_or(PREFIX "FINAL", ""), tool);
}

static Attempt begin_twin(const char *program, Strings arguments, const char *arch_option,
                          int target)
{
    const char *output = output_of(arguments);
    const char *old = text_format("%s%s", arch_option, value_of(arguments, arch_option));
    arguments = replaced(arguments, old, text_format("%s%d", arch_option, target));
    return begin(program, replaced(arguments, output, twin_of(output, target)));
}

static int settle_twin(const char *tool, Attempt attempt, const char *output, int target)
{
    // nvlink only warns when it leaves out an object that has no code for the target.
    if (attempt.status != 0 || strstr(attempt.output, "not found in")) {
        unlink(twin_of(output, target));
        give_up(target, attempt.output);
        return 0;
    }
    show(attempt);
    return is_final(tool) ? deliver(twin_of(output, target), output) : 0;
}

// The assemblers run side by side, since this step can take as long as the rest of the compile.
static int run_ptxas(Strings arguments)
{
    static const char arch_option[] = "-arch=sm_";
    Numbers targets = targets_for(value_of(arguments, arch_option));
    LIST(Attempt) attempts = {0};
    FOR_EACH (int, target, targets)
        LIST_PUSH(&attempts,
                  begin_twin(environment_or(PREFIX "PTXAS", ""), arguments, arch_option, *target));
    int status = process_wait(process_start(job_for("ptxas", arguments)));
    for (size_t i = 0; i < attempts.count; i++) {
        Attempt attempt = finish(attempts.items[i]);
        if (status == 0)
            status = settle_twin("ptxas", attempt, output_of(arguments), targets.items[i]);
    }
    return status;
}

static bool links_nothing(const char *registration)
{
    File file;
    return fs_read(registration, SIZE_MAX / 4, &file) &&
           strstr(file.bytes, "NUM_PRELINKED_OBJECTS 0");
}

static int run_nvlink(Strings arguments)
{
    static const char arch_option[] = "--arch=sm_", register_option[] = "--register-link-binaries=";
    const char *newer = environment_or(PREFIX "NVLINK", NULL);
    int status = process_wait(process_start(job_for("nvlink", arguments)));
    const char *registration = value_of(arguments, register_option);
    if (links_nothing(registration))
        return status;
    Strings twin = replaced(arguments, text_format("%s%s", register_option, registration),
                            text_format("%s/dev/null", register_option));
    Numbers targets = targets_for(value_of(arguments, arch_option));
    for (size_t i = 0; i < targets.count && status == 0; i++) {
        int target = targets.items[i];
        if (newer)
            status = settle_twin("nvlink", finish(begin_twin(newer, twin, arch_option, target)),
                                 output_of(arguments), target);
        else
            give_up(target, "there is no nvlink beside the assembler");
    }
    return status;
}

typedef struct {
    Strings arguments; // fatbinary's own, with the native images after those that they stand beside
    Numbers targets;
    const char *cubin; // the last of them
} Packing;

static void add_twins(Packing *packing, const char *argument, const char *prefix)
{
    const char *built = text_after(argument, prefix);
    const char *file = built ? text_after_marker(built, strlen(built), ",file=") : NULL;
    Numbers targets = file ? targets_for(built) : (Numbers){0};
    FOR_EACH (int, target, targets) {
        const char *twin = twin_of(file, *target);
        if (!fs_exists(twin))
            continue;
        LIST_PUSH(&packing->arguments, text_format("%s%d,file=%s", prefix, *target, twin));
        LIST_PUSH(&packing->targets, *target);
        packing->cubin = twin;
    }
}

static int run_fatbinary(Strings arguments)
{
    Packing packing = {0};
    FOR_EACH (const char *, argument, arguments) {
        LIST_PUSH(&packing.arguments, *argument);
        add_twins(&packing, *argument, "--image3=kind=elf,sm=");
        add_twins(&packing, *argument, "--image=profile=sm_"); // how older toolkits say it
    }
    if (!packing.cubin)
        process_exec(job_for("fatbinary", arguments));
    if (is_final("fatbinary"))
        return deliver(packing.cubin, value_of(arguments, "--create="));
    // The toolkit's own comes first, since its other tools surely read what it writes.
    Attempt attempt = finish(begin("fatbinary", packing.arguments));
    const char *newer = environment_or(PREFIX "FATBINARY", NULL);
    if (attempt.status != 0 && newer) {
        // Its default compression is newer than the old nvlink.
        LIST_PUSH(&packing.arguments, "--compress=false");
        attempt = finish(begin(newer, packing.arguments));
    }
    if (attempt.status == 0)
        return show(attempt);
    FOR_EACH (int, target, packing.targets)
        give_up(*target, attempt.output);
    process_exec(job_for("fatbinary", arguments));
}

int stand_in_run(const char *tool, Strings arguments)
{
    if (text_equal(tool, "ptxas"))
        return run_ptxas(arguments);
    return text_equal(tool, "nvlink") ? run_nvlink(arguments) : run_fatbinary(arguments);
}
