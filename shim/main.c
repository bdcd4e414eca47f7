// The name by which the program is called decides what it is.
#include "cli.h"
#include "preloaded.h"

#include "base/path.h"
#include "intercept/bind.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/report.h"
#include "repair/ptx_watch.h"
#include "steps/stand_in.h"
#include "toolkit_dir/fronts.h"

#include <stdio.h>

enum { TYPO_DISTANCE = 2 };

static const Command *const commands[] = {&run_command,     &env_command,         &path_command,
                                          &explain_command, &check_command,       &doctor_command,
                                          &config_command,  &fingerprint_command, NULL};

static void print_overview(FILE *to)
{
    fputs("usage: nvcc-shim COMMAND [OPTIONS]\n\n"
          "Stands in for nvcc and rewrites the GPU targets that it would reject.\n\nCommands:\n",
          to);
    for (size_t i = 0; commands[i]; i++)
        fprintf(to, "  %-12s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nOptions:\n"
          "  -h, --help   show this text; every command has its own\n"
          "  --version    show the version\n\n"
          "Settings, as keys of ~/.config/nvcc-shim/config.yaml or as variables:\n",
          to);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        fprintf(to, "  %-10s %-20s %s\n", setting_at(id)->key, setting_variable(id),
                setting_at(id)->summary);
    fputs("\nExamples:\n  nvcc-shim run -- pip install .\n  nvcc-shim doctor\n", to);
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; commands[i]; i++)
        if (text_equal(commands[i]->name, name))
            return commands[i];
    return NULL;
}

static int refuse_command(const char *name)
{
    for (size_t i = 0; commands[i]; i++)
        if (*name != '-' && text_distance(name, commands[i]->name) <= TYPO_DISTANCE) {
            report("unknown command '%s'; did you mean '%s'?", name, commands[i]->name);
            return EXIT_USAGE;
        }
    report("unknown command '%s'; see 'nvcc-shim --help'%s", name,
           *name == '-' || text_ends_with(name, ".cu")
               ? ", or compile with 'nvcc-shim run -- nvcc ARGUMENTS'"
               : "");
    return EXIT_USAGE;
}

static int dispatch(const char *self, int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const Command *command = find_command(argv[1]);
    if (command)
        return command->run((Invocation){command, self, argc - 1, argv + 1});
    if (text_has_word("--version -V", argv[1])) {
        puts("nvcc-shim " NVCC_SHIM_VERSION);
    } else if (!text_has_word("--help -h help", argv[1])) {
        return refuse_command(argv[1]);
    } else if (argc == 2) {
        print_overview(stdout);
    } else if (find_command(argv[2])) {
        cli_print_help(find_command(argv[2]));
    } else {
        return refuse_command(argv[2]);
    }
    return 0;
}

// Returns only if the preloaded library has not sent a compiler's call here.
static void serve_call_by_path(const char *self, Strings arguments)
{
    if (arguments.count < 3 || !text_equal(arguments.items[0], IN_FRONT_COMMAND))
        return;
    const char *compiler = fs_absolute(arguments.items[1]);
    Strings rest = strings_from(arguments.items + 3);
    if (text_equal(path_base(compiler), "nvcc"))
        compile(self, compiler, rest);
    host_compile((Job){STRINGS(arguments.items[2]), .file = compiler}, rest,
                 shaped_link_of(self).directory);
}

int main(int argc, char **argv)
{
    if (argc < 1)
        return EXIT_USAGE;
    const char *name = path_base(argv[0]), *self = host_own_path(argv[0]);
    Strings arguments = strings_from((const char *const *)argv + 1);
    ptx_watch_run(arguments);
    if (text_equal(name, "nvcc"))
        compile(self, NULL, arguments);
    if (text_equal(name, "ccache"))
        guard_ccache(self, arguments);
    Front front = fronts_look_up(self);
    if (front.compiler)
        host_compile((Job){.argv = STRINGS(front.compiler)}, arguments, front.root);
    serve_call_by_path(self, arguments);
    preloaded_serve(self, arguments);
    stand_in_run(self, arguments);
    bind_run_inside(arguments);
    return cli_finish(dispatch(self, argc, argv));
}
