#include "cli.h"

#include "intercept/build_env.h"
#include "os/report.h"

#include <stdio.h>

static int run(Invocation invocation)
{
    static const struct option options[] = {CLI_BUILD_OPTIONS, CLI_LAST_OPTIONS};
    Flags flags = {0};
    cli_next_flag(invocation, options, &flags);
    cli_expect_no_operands(invocation);
    BuildContext context =
        cli_build_context(invocation, cli_flags_or_inherited(flags), NULL, EXIT_FINDING);
    if (!context.directory.root)
        return EXIT_FINDING;
    const char *bypass = build_env_bypass();
    if (bypass)
        report("warning: %s is set, so torch and many Makefiles will go around PATH; use "
               "'nvcc-shim run' or 'nvcc-shim env', or set %s=%s",
               bypass, bypass, context.directory.home);
    printf("%s/bin\n", context.directory.root);
    return 0;
}

const Command path_command = {"path", " [--fit] [--only] [--gpu LIST] [--cuda RELEASE]",
                              "Print the directory that holds the shim as nvcc",
                              "Options:\n" CLI_BUILD_HELP "\n"
                              "Examples:\n"
                              "  export PATH=\"$(nvcc-shim path):$PATH\"\n"
                              "  CUDA_NVCC_EXECUTABLE=\"$(nvcc-shim path)/nvcc\" luarocks make\n",
                              run};
