// ccache in front of the shim sees only the command before its rewrite. This tells it the rest.
#include "cli.h"

#include "base/path.h"
#include "intercept/preload_protocol.h"
#include "machine/driver.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "report/summary.h"

#include <stdio.h>
#include <stdlib.h>

// What ccache itself goes by. Inodes would keep machines from sharing a cache.
static void print_file(const char *path)
{
    FileStatus status = fs_status(path);
    printf("%jd %jd\n", (intmax_t)status.size, (intmax_t)status.modified / 1000000000);
}

static void print_assemblers(const Settings *settings)
{
    Strings candidates = assembler_candidates(settings->values[SETTING_ASSEMBLER].meaning,
                                              settings_number(settings, SETTING_TIMEOUT));
    FOR_EACH (const char *, candidate, candidates)
        print_file(*candidate);
}

static void print_policy(const char *shim)
{
    Settings settings = cli_settings();
    // Under `run --bind` a compiler's own path leads to the shim, and to that compiler.
    const char *named = locate_is_shim(shim) ? NULL : shim;
    Located located = locate((Search){.settings = &settings,
                                      .self = shim,
                                      .named = named,
                                      .skip_probe = settings_is(&settings, MODE_IS_OFF)});
    if (located.failure)
        exit(EXIT_FINDING);
    flags_apply(cli_flags_in_force(located.own.directory), &settings);
    summary_add((SummaryEntry){.kind = CALL_LESSER_STEP});
    const Nvcc *nvcc = &located.nvcc;
    printf("%s\n%s %s %s\n", fs_resolve(shim), nvcc->path, nvcc->toolkit.full_version,
           nvcc->toolkit.names);
    print_file(nvcc->file);
    print_file(nvcc->behind);
    puts(settings_fingerprint(&settings));
    printf("%s\n%s\n", environment_or(PREPEND_VARIABLE, ""), environment_or(APPEND_VARIABLE, ""));
    Gpus gpus = driver_gpus(&settings);
    Numbers numbers = gpus_numbers(&gpus);
    FOR_EACH (int, number, numbers)
        printf("gpu %d\n", *number);
    printf("driver %d\n", gpus.driver_version);
    if (!settings_is(&settings, ASSEMBLER_IS_NONE))
        print_assemblers(&settings);
}

static int run(Invocation invocation)
{
    static const struct option options[] = {CLI_LAST_OPTIONS};
    cli_next_option(invocation, options);
    Strings operands = cli_operands(invocation);
    const char *compiler = operands.count == 1 ? places_which(operands.items[0]) : NULL;
    if (!compiler)
        cli_usage_error(invocation, "name one compiler that exists");
    print_file(compiler);
    // An object that a repair has made must not serve a build that has no repairs.
    if (environment_get(PRELOAD_VARIABLE))
        puts(environment_get(PRELOAD_VARIABLE));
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
