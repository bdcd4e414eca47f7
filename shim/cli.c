#include "cli.h"

#include "decision/decision.h"
#include "os/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void cli_print_help(const Command *command)
{
    printf("usage: nvcc-shim %s%s\n\n%s.\n\n%s", command->name, command->synopsis, command->summary,
           command->details);
}

int cli_finish(int status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    report("cannot write the output: %s", strerror(errno));
    return EXIT_FINDING;
}

void cli_usage_error(Invocation invocation, const char *problem)
{
    report("%s; see 'nvcc-shim %s --help'", problem, invocation.command->name);
    exit(EXIT_USAGE);
}

static bool takes_a_command(Invocation invocation)
{
    return strstr(invocation.command->synopsis, " -- ") != NULL;
}

// The argument that getopt_long reads next, which may lie behind operands.
static const char *next_option_text(Invocation invocation)
{
    char **next = invocation.argv + optind;
    while (*next && (**next != '-' || !(*next)[1]))
        next++;
    return *next;
}

int cli_next_option(Invocation invocation, const struct option *options)
{
    // Options may follow paths. Those that follow a command to run are that command's.
    const char *letters = text_ends_with(invocation.command->synopsis, "PATH...") ? ":h" : "+:h";
    const char *argument = next_option_text(invocation);
    int option = getopt_long(invocation.argc, invocation.argv, letters, options, NULL);
    if (option == 'h') {
        cli_print_help(invocation.command);
        exit(cli_finish(0));
    }
    if (option == ':')
        cli_usage_error(invocation, text_format("%s needs a value", argument));
    if (option == '?')
        cli_usage_error(
            invocation,
            text_format("unknown option '%s'%s", argument,
                        takes_a_command(invocation) ? " (put -- before the command)" : ""));
    return option;
}

static void check_value(Invocation invocation, const char *flag, SettingId id, const char *value)
{
    if (!setting_read(id, value, NULL))
        cli_usage_error(invocation, text_format("%s %s", flag, setting_complaint(id, value)));
}

int cli_next_flag(Invocation invocation, const struct option *options, Flags *flags)
{
    for (;;) {
        int option = cli_next_option(invocation, options);
        if (option == 'G') {
            flags->gpus = flags->gpus ? text_format("%s,%s", flags->gpus, optarg) : optarg;
            check_value(invocation, "--gpu", SETTING_GPUS, flags->gpus);
        } else if (option == 'C') {
            flags->cuda = optarg;
            check_value(invocation, "--cuda", SETTING_CUDA, optarg);
        } else if (option == 'F' || option == 'O') {
            *(option == 'F' ? &flags->fit : &flags->only) = true;
        } else {
            return option;
        }
    }
}

Strings cli_operands(Invocation invocation)
{
    return strings_from((const char *const *)invocation.argv + optind);
}

void cli_expect_no_operands(Invocation invocation)
{
    if (optind < invocation.argc)
        cli_usage_error(invocation,
                        text_format("unexpected argument '%s'", invocation.argv[optind]));
}

bool cli_report_mistakes(const Settings *settings)
{
    bool has_error = false;
    FOR_EACH (const Mistake, mistake, settings->mistakes) {
        report("%s%s", mistake->is_warning ? "warning: " : "", mistake_text(*mistake));
        has_error |= !mistake->is_warning;
    }
    return has_error;
}

Settings cli_settings(void)
{
    Settings settings = settings_load();
    if (!settings_is(&settings, MODE_IS_OFF) && cli_report_mistakes(&settings))
        exit(EXIT_USAGE);
    return settings;
}

void cli_check_settings_fit(const Settings *settings, const Toolkit *toolkit)
{
    Mistake mistake = decision_check_settings(toolkit, settings);
    if (mistake.problem) {
        report("%s", mistake_text(mistake));
        exit(EXIT_USAGE);
    }
}
