#include "cli.h"

#include "clients/build_env.h"
#include "os/report.h"

#include <stdio.h>

static int run(Invocation invocation)
{
    static const struct option options[] = {CLI_LAST_OPTIONS};
    cli_next_option(invocation, options);
    cli_expect_no_operands(invocation);
    Stage stage = cli_stage(invocation, EXIT_FINDING);
    if (!stage.shaped_dir)
        return EXIT_FINDING;
    const char *bypass = build_env_bypass(stage.shaped_dir);
    if (bypass)
        report("warning: %s is set, so torch and many Makefiles will go around PATH; use "
               "'nvcc-shim run' or 'nvcc-shim env', or set %s=%s",
               bypass, bypass, stage.shaped_dir);
    printf("%s/bin\n", stage.shaped_dir);
    return 0;
}

const Command path_command = {"path", "", "Print the directory that holds the stand-in nvcc",
                              "Examples:\n"
                              "  export PATH=\"$(nvcc-shim path):$PATH\"\n"
                              "  CUDA_NVCC_EXECUTABLE=\"$(nvcc-shim path)/nvcc\" luarocks make\n",
                              run};
