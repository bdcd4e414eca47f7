#include "python_run.h"

#include "base/path.h"
#include "base/quote.h"
#include "binary/scan.h"
#include "build_tools/python_install.h"
#include "os/report.h"

Strings python_run_again(Strings command, File output, const Settings *settings)
{
    if (!settings_is(settings, COMPAT_IS_ON))
        return (Strings){0};
    Strings again = python_install_without_isolation(command, output.bytes,
                                                     settings_number(settings, SETTING_TIMEOUT));
    if (again.count)
        report(
            "the isolated build cannot import torch, so it runs once more with your Python's: %s",
            quote_one_line(quote_sh_command(again)));
    return again;
}

static void note_device_code(void *has_code, const char *path, const DeviceCode *code)
{
    (void)path;
    *(bool *)has_code |= code->fatbins.count > 0;
}

void python_run_report_cached(Strings command, int64_t start, const Settings *settings)
{
    if (!settings_is(settings, COMPAT_IS_ON))
        return;
    CachedWheels wheels =
        python_install_cached_wheels(command, start, settings_number(settings, SETTING_TIMEOUT));
    FOR_EACH (const CachedWheel, wheel, wheels) {
        bool has_code = false;
        scan_path((Visitor){note_device_code, &has_code}, wheel->path);
        if (has_code)
            report("warning: %s came from the cache of earlier builds, so this run did not fit its "
                   "kernels to your GPU; to build it again, add %s",
                   quote_one_line(path_base(wheel->path)), wheel->options);
    }
}
