#include "cli.h"

#include "base/quote.h"

#include <stdio.h>

static int run(Invocation invocation)
{
    static const struct option options[] = {CLI_LAST_OPTIONS};
    cli_next_option(invocation, options);
    cli_expect_no_operands(invocation);
    Settings settings = settings_load();
    flags_apply(cli_flags_or_inherited((Flags){0}), &settings);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        printf("%-10s %-12s (%s)\n", text_format("%s:", setting_at(id)->key),
               quote_one_line(settings.values[id].written),
               quote_one_line(origin_text(settings.values[id].origin)));
    fflush(stdout);
    return cli_report_mistakes(&settings) ? EXIT_USAGE : 0;
}

const Command config_command = {
    "config", "", "Print each setting and where it came from",
    "Settings come from, in order of precedence: NVCC_SHIM_<KEY> variables, the file that\n"
    "NVCC_SHIM_CONFIG names, ~/.config/nvcc-shim/config.yaml and /etc/nvcc-shim/config.yaml.\n\n"
    "Examples:\n"
    "  nvcc-shim config\n"
    "  NVCC_SHIM_GPUS=8.9 nvcc-shim config\n",
    run};
