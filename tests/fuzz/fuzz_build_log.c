// Input: the output of a build.
#include "harness.h"

#include "base/version.h"
#include "diagnose/advice.h"
#include "diagnose/pasted_run.h"

#include <string.h>

void fuzz_one(const char *bytes, size_t length)
{
    BuildLog log = build_log_read((File){bytes, length});
    Nvcc nvcc = {"/cuda/bin/nvcc",
                 .toolkit = toolkit_from_release(catalog_nearest(VERSION(13, 0)))};
    Situation situation = {.nvcc = &nvcc, .is_run = length % 2};
    pasted_run_read(&log, &situation);
    Advice advice = advice_for(&log, &situation);
    REQUIRE(!advice.id || (advice.line && advice.cause));
    Strings lines = advice_lines(&advice);
    FOR_EACH (const char *, line, lines)
        REQUIRE(!strpbrk(*line, "\r\n"));
    PastedCommand command = build_log_command(&log, advice.place);
    REQUIRE(!command.arguments.count || strstr(command.nvcc, "nvcc"));
}
