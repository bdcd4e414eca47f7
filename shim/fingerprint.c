// ccache in front of the shim sees only the command before its rewrite. This tells it the rest.
#include "cli.h"

#include "assembler.h"
#include "build_env.h"
#include "environment.h"
#include "fs.h"
#include "path.h"
#include "process.h"
#include "report.h"

#include <stdio.h>
#include <stdlib.h>

// What ccache itself goes by. Inodes would keep machines from sharing a cache.
static void print_file(const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    printf("%jd %jd\n", (intmax_t)status.st_size, (intmax_t)status.st_mtime);
}

static void print_assemblers(const Settings *settings)
{
    Strings candidates = assembler_candidates(settings->assembler, settings->timeout);
    FOR_EACH (const char *, candidate, candidates)
        print_file(*candidate);
}

static void print_policy(const char *shim)
{
    Settings settings = cli_settings();
    Located located = locate(
        (Search){.settings = &settings, .self = shim, .skip_probe = settings.mode == SHIM_OFF});
    if (located.error)
        exit(EXIT_FINDING);
    const Nvcc *nvcc = &located.nvcc;
    printf("%s\n%s %s %s\n", path_resolve(shim), nvcc->path, nvcc->toolkit.full_version,
           nvcc->toolkit.names);
    print_file(nvcc->file);
    print_file(nvcc->behind);
    // ccache replays stderr, so `quiet` counts too.
    printf("%d %d %d %d\n", (int)settings.mode, settings.max_arch, settings.keep_cubin,
           settings.quiet);
    printf("%s\n%s\n", environment_or(PREPEND_VARIABLE, ""), environment_or(APPEND_VARIABLE, ""));
    Gpus gpus = gpu_find(&settings);
    Numbers numbers = gpu_numbers(&gpus);
    FOR_EACH (int, number, numbers)
        printf("gpu %d\n", *number);
    printf("driver %d\n", gpus.driver_version);
    if (settings.assembler)
        print_assemblers(&settings);
}

static int run(Invocation invocation)
{
    static const struct option options[] = {CLI_LAST_OPTIONS};
    cli_next_option(invocation, options);
    Strings operands = cli_operands(invocation);
    const char *compiler = operands.count == 1 ? path_which(operands.items[0]) : NULL;
    if (!compiler)
        cli_usage_error(invocation, "name one compiler that exists");
    print_file(compiler);
    // Under `run --bind` a compiler's own path leads to the shim as well.
    if (text_equal(path_base(compiler), "nvcc"))
        print_policy(compiler);
    return 0;
}

const Command fingerprint_command = {
    "fingerprint", " COMPILER", "Print what ccache must know besides a command's arguments",
    "The output changes with the toolkit, the settings and the GPUs. 'run' and 'env' hand this\n"
    "command to ccache themselves; without them, make it permanent.\n\n"
    "Examples:\n"
    "  ccache --set-config 'compiler_check=nvcc-shim fingerprint %compiler%'\n",
    run};

void guard_ccache(const char *self, Strings arguments)
{
    const char *overlay = self ? locate_overlay(self) : NULL;
    Job job = {0};
    if (overlay)
        job.environment = build_env_for_ccache(overlay);
    Strings directories = path_directories();
    for (size_t i = 0; i < directories.count && !job.argv.count; i++) {
        const char *path = path_join(directories.items[i], "ccache");
        if (fs_is_program(path) && !locate_is_shim(path))
            LIST_PUSH(&job.argv, path);
    }
    // With ccache gone, a build that recorded this link just runs its compiler.
    strings_extend(&job.argv, arguments);
    if (!job.argv.count) {
        report("ccache is not on PATH");
        exit(EXIT_NO_NVCC);
    }
    process_exec(job);
}
