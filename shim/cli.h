// What the commands share.
#ifndef CLI_H
#define CLI_H

#include "build_tools/build_context.h"
#include "toolkits/locate.h"

#include <getopt.h>

enum { EXIT_FINDING = 1, EXIT_USAGE = 2, EXIT_NO_NVCC = 127 };

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *self; // the path by which this program was started, or NULL
    int argc;
    char **argv; // from the command's name on
} Invocation;

struct Command {
    const char *name, *synopsis, *summary;
    const char *details; // options and examples
    int (*run)(Invocation invocation);
};

extern const Command run_command, env_command, path_command, explain_command, check_command,
    doctor_command, toolkits_command, config_command, fingerprint_command;

// The program under its other names.
// `named` is the real nvcc that the build has called by its path, or NULL.
_Noreturn void compile(const char *self, const char *named, Strings arguments);
// `compiler` starts gcc or the like. `toolkit_dir` is the root of a toolkit-shaped directory, or
// NULL.
_Noreturn void host_compile(Job compiler, Strings arguments, const char *toolkit_dir);

// The next option's value from `options`, or -1. Deals with --help and with mistakes itself.
int cli_next_option(Invocation invocation, const struct option *options);
#define CLI_LAST_OPTIONS                                                                           \
    {"help", no_argument, NULL, 'h'},                                                              \
    {                                                                                              \
        0                                                                                          \
    }
// The same, but it takes those of CLI_BUILD_OPTIONS into `flags` itself.
int cli_next_flag(Invocation invocation, const struct option *options, Flags *flags);
// clang-format off
#define CLI_GPU_OPTION {"gpu", required_argument, NULL, 'G'}
#define CLI_FLAG_OPTIONS {"fit", no_argument, NULL, 'F'}, {"only", no_argument, NULL, 'O'}, CLI_GPU_OPTION
#define CLI_BUILD_OPTIONS CLI_FLAG_OPTIONS, {"cuda", required_argument, NULL, 'C'}
// clang-format on
#define CLI_FLAG_HELP                                                                              \
    "  --fit       also make the project build with this toolkit and run on your GPUs\n"           \
    "  --only      build for your GPUs alone, which is several times faster\n"                     \
    "  --gpu LIST  build for these GPUs, such as 8.9,9.0, and not for this machine's\n"
#define CLI_BUILD_HELP                                                                             \
    CLI_FLAG_HELP                                                                                  \
    "  --cuda RELEASE\n"                                                                           \
    "              use this CUDA, such as 12.8 or auto, and install it if need be;\n"              \
    "              12.8+curand adds a library\n"
// What follows the options.
Strings cli_operands(Invocation invocation);
void cli_expect_no_operands(Invocation invocation);
_Noreturn void cli_usage_error(Invocation invocation, const char *problem);
void cli_print_help(const Command *command);
// The exit status: `status`, unless the output could not be written.
int cli_finish(int status);

// Reports warnings, and ends the program on an error. In mode off it does neither.
Settings cli_settings(void);
// True if there was an error among them.
bool cli_report_mistakes(const Settings *settings);
// Ends the program if the settings cannot apply to this toolkit.
void cli_check_settings_fit(const Settings *settings, const Toolkit *toolkit);

// build_context.c
// Unless the user wants quiet.
void cli_remark(const Settings *settings, const char *remark);
// With none given, those of the `run` or `env` that we are under.
Flags cli_flags_or_inherited(Flags given);
// Those that the toolkit-shaped directory was made with, if there is one, and those of the `run` or
// `env` that we are under, which outrank them.
Flags cli_flags_in_force(const char *toolkit_dir);
// Exits with `status_without_nvcc` if there is no nvcc, unless the preloaded library can serve the
// command: nvcc.path is then NULL. A directory that cannot be made is reported.
BuildContext cli_build_context(Invocation invocation, Flags flags, const char *command,
                               int status_without_nvcc);
// The environment edits for a build, after telling the user what they should know of them.
Strings cli_build_edits(const BuildContext *context);

#endif
