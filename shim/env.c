#include "cli.h"

#include "base/quote.h"
#include "intercept/build_env.h"
#include "os/environment.h"

#include <stdio.h>

static void print_edit(const char *edit, bool fish)
{
    const char *name = environment_edit_name(edit), *value = environment_edit_value(edit);
    if (!value)
        printf(fish ? "set -e %s;\n" : "unset %s;\n", name);
    else if (fish)
        printf("set -gx %s %s;\n", name, quote_fish(value));
    else
        printf("export %s=%s;\n", name, quote_sh(value));
}

static int run(Invocation invocation)
{
    static const struct option options[] = {{"shell", required_argument, NULL, 's'},
                                            {"undo", no_argument, NULL, 'u'},
                                            CLI_BUILD_OPTIONS,
                                            CLI_LAST_OPTIONS};
    const char *shell = "sh";
    bool undo = false;
    Flags flags = {0};
    for (int option; (option = cli_next_flag(invocation, options, &flags)) != -1;) {
        if (option == 's')
            shell = optarg;
        undo |= option == 'u';
    }
    cli_expect_no_operands(invocation);
    if (!text_has_word("sh bash zsh fish", shell))
        cli_usage_error(invocation, text_format("--shell is '%s', but must be sh or fish", shell));
    Strings edits;
    if (undo) {
        edits = build_env_undo();
    } else {
        BuildContext context = cli_build_context(invocation, flags, NULL, EXIT_FINDING);
        if (!context.directory.root)
            return EXIT_FINDING;
        edits = cli_build_edits(&context);
    }
    FOR_EACH (const char *, edit, edits)
        print_edit(*edit, text_equal(shell, "fish"));
    return 0;
}

const Command env_command = {
    "env", " [--fit] [--only] [--gpu LIST] [--cuda RELEASE] [--shell sh|fish] [--undo]",
    "Print the variables that send a shell's builds through the shim",
    "Options:\n" CLI_BUILD_HELP
    "  --shell sh|fish\n              the syntax to print; sh also serves bash and zsh\n"
    "  --undo      print what restores the shell instead\n\n"
    "Examples:\n"
    "  eval \"$(nvcc-shim env)\"\n"
    "  eval \"$(nvcc-shim env --undo)\"\n"
    "  nvcc-shim env --shell fish | source\n",
    run};
