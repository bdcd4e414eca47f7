// The name by which the program is called decides what it is.
#include "cli.h"
#include "failed_compiles.h"
#include "roles.h"

#include "base/path.h"
#include "intercept/bind.h"
#include "intercept/nvrtc_protocol.h"
#include "intercept/preload.h"
#include "intercept/preload_protocol.h"
#include "os/host.h"
#include "os/report.h"
#include "steps/stand_in.h"
#include "toolkit_dir/old_folders.h"

#include <stdio.h>

enum { TYPO_DISTANCE = 2 };

static const Command *const commands[] = {
    &run_command,    &env_command,      &path_command,   &explain_command,     &check_command,
    &doctor_command, &toolkits_command, &config_command, &fingerprint_command, NULL};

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

static void play_nvcc(const char *self, Strings words)
{
    compile(self, NULL, words);
}

// Under any other name the program has only its commands.
static const struct {
    const char *names;
    const char *private_command; // the first argument, or NULL if the name is enough
    size_t least_words;
    void (*play)(const char *self, Strings words);
    bool compiles;
} roles[] = {
    {"nvcc", NULL, 0, play_nvcc, true},
    {"ccache", NULL, 0, guard_ccache, false},
    {STAND_IN_NAMES, NULL, 0, stand_in_run, false},
    {"nvcc-shim", PRELOAD_START_COMMAND, 1, preloaded_start, false},
    {"nvcc-shim", IN_FRONT_COMMAND, 2, preloaded_compile, true},
    {"nvcc-shim", PRELOAD_MISSING_COMMAND, 2, preloaded_compile_in_place, true},
    {"nvcc-shim", PRELOAD_NVRTC_COMMAND, PRELOAD_NVRTC_LEAST_WORDS, answer_about_nvrtc, false},
    {"nvcc-shim", BIND_INSIDE_COMMAND, 3, bind_run_inside, false},
};

int main(int argc, char **argv)
{
    if (argc < 1)
        return EXIT_USAGE;
    const char *name = path_base(argv[0]), *self = host_own_path(argv[0]);
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        const char *command = roles[i].private_command;
        if (!text_has_word(roles[i].names, name) ||
            (command && (argc < 2 || !text_equal(argv[1], command))))
            continue;
        Strings words = strings_from((const char *const *)argv + (command ? 2 : 1));
        if (roles[i].compiles)
            failed_compiles_watch(self, strings_from((const char *const *)argv));
        if (words.count >= roles[i].least_words)
            roles[i].play(self, words);
    }
    const char *problem = old_folders_link_problem(self);
    if (problem) {
        report("%s", problem);
        return EXIT_FINDING;
    }
    return cli_finish(dispatch(self, argc, argv));
}
