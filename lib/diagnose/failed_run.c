#include "diagnose/failed_run.h"

#include "diagnose/advice.h"
#include "diagnose/cure.h"
#include "machine/driver.h"
#include "os/report.h"

void failed_run_report(Situation situation, const Settings *settings, int exit_status, File output)
{
    const char *flags = cure_flags(situation.flags);
    report(RUN_HAS_FAILED "%d)%s%s", exit_status, *flags ? " under" : "", flags);
    BuildLog log = build_log_read(output);
    situation.has_repairs = settings_is(settings, COMPAT_IS_ON);
    if (matches_in(&log, situation.failures, 0).count) {
        situation.gpus = driver_gpus(settings);
        situation_add_machine(&situation, settings);
    }
    Advice advice = advice_for(&log, &situation);
    if (!advice.line && situation.output_is_unseen)
        report("its output went to the terminal unread; to get the cause, run it again with "
               "'2>&1 | cat' at its end");
    Strings lines = advice_lines(&advice);
    FOR_EACH (const char *, line, lines)
        report("%s", *line);
}
