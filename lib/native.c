#include "native.h"

#include "environment.h"
#include "fs.h"
#include "help_text.h"
#include "path.h"
#include "stand_in.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FAILURES_LIMIT = 1 << 20 };

// The options that decide whether nvcc reads its profile, and what it finds there.
static Strings profile_options(const Request *request)
{
    static const char names[] = "-ccbin --compiler-bindir -target-dir --target-directory";
    Strings options = {0};
    for (size_t i = 0; i < request->arguments.count; i++) {
        const char *text = request->arguments.items[i].word.text;
        if (!text_has_word(names, text_copy(text, strcspn(text, "="))))
            continue;
        LIST_PUSH(&options, text);
        if (!strchr(text, '=') && ++i < request->arguments.count)
            LIST_PUSH(&options, request->arguments.items[i].word.text);
    }
    return options;
}

static const char *final_step(const Plan *plan)
{
    if (plan->request->mode != MODE_CUBIN)
        return NULL;
    return plan_made_fatbin(plan) ? "fatbinary" : plan->request->device_link ? "nvlink" : "ptxas";
}

// Returns NULL, or why the stand-ins cannot be put in place.
static const char *install(const Decision *decision, const Nvcc *nvcc, const char *shim,
                           const char *scratch, int seconds, Job *job)
{
    Strings profile = probe_profile(nvcc, profile_options(&decision->request), seconds);
    if (!*help_text_variable(profile, "_HERE_"))
        return "nvcc does not show its profile";
    Strings tools = text_split(STAND_IN_NAMES, " ");
    FOR_EACH (const char *, tool, tools)
        if (!shim || strchr(scratch, ':') || symlink(shim, path_join(scratch, *tool)) != 0)
            return "its helpers cannot be put into the temporary directory";
    // Names with a leading underscore are nvcc's own.
    FOR_EACH (const char *, edit, profile)
        if (**edit != '_')
            LIST_PUSH(&job->environment, *edit);
    const char *path = help_text_variable(profile, "PATH");
    Assignment assignment = {.scratch = scratch,
                             .path = *path ? path : environment_or("PATH", ""),
                             .assembler = decision->assembler,
                             .images = decision->plan.assembled,
                             .final_step = final_step(&decision->plan)};
    strings_extend(&job->environment, stand_in_environment(&assignment));
    // With nvcc's temporary files in ours, one removal covers both.
    LIST_PUSH(&job->environment, environment_edit("TMPDIR", scratch));
    LIST_PUSH(&job->argv, "--dont-use-profile");
    return NULL;
}

typedef struct {
    const char *path, *identity;
} Output;

typedef LIST(Output) Outputs;

static void add_output(Outputs *outputs, const char *path)
{
    LIST_PUSH(outputs, (Output){path, fs_identity_of(path)});
}

static Outputs possible_outputs(const Request *request)
{
    static const char *const endings[] = {"o", "fatbin", "cubin"};
    Outputs outputs = {0};
    if (request->output) {
        add_output(&outputs, request->output);
        return outputs;
    }
    FOR_EACH (const char *, input, request->inputs)
        for (size_t i = 0; i < COUNT_OF(endings) && text_ends_with(*input, ".cu"); i++)
            add_output(&outputs, request_default_output(request, *input, endings[i]));
    return outputs;
}

static void remove_changed(Outputs outputs)
{
    FOR_EACH (Output, output, outputs) {
        struct stat status;
        if (lstat(output->path, &status) == 0 && S_ISREG(status.st_mode) &&
            !text_equal(fs_identity(&status), output->identity))
            unlink(output->path);
    }
}

static void withdraw_failures(Plan *plan, const char *scratch)
{
    File file;
    if (!fs_read(path_join(scratch, STAND_IN_FAILURES), FAILURES_LIMIT, &file))
        return;
    Strings lines = text_split(file.bytes, "\n");
    FOR_EACH (const char *, line, lines) {
        int target = text_take_number(line);
        assembler_withdraw(plan, target, text_trim(*line));
    }
}

int native_run(Decision *decision, const Nvcc *nvcc, Job job, const char *shim, int seconds)
{
    Plan *plan = &decision->plan;
    const Request *request = &decision->request;
    process_hold_signals();
    const char *scratch = mkdtemp(path_temporary_template());
    const char *problem = scratch ? install(decision, nvcc, shim, scratch, seconds, &job)
                                  : "the temporary directory cannot be written";
    while (problem && plan->assembled.count)
        assembler_withdraw(plan, plan->assembled.items[0].code.number, problem);
    Outputs outputs = possible_outputs(request);
    // A program that --run starts needs the terminal, and its status says nothing of the build.
    job.own_group = !request->runs_program;
    int status = process_supervise(job);
    if (status != 0 && !request->runs_program)
        remove_changed(outputs);
    if (scratch) {
        withdraw_failures(plan, scratch);
        fs_remove_tree(scratch);
    }
    return status;
}
