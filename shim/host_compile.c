// The shim in front of gcc, g++ or clang.
#include "cli.h"

#include "repair/host_tries.h"
#include "report/journal.h"
#include "toolkits/inside.h"

void host_compile(Job compiler, Strings arguments, const char *toolkit_dir)
{
    compiler.environment = inside_edits();
    Job as_it_is = compiler;
    as_it_is.argv = strings_concat(compiler.argv, arguments);
    if (!host_tries_are_of_use(arguments))
        process_exec(as_it_is);

    // A mistake in the settings is for nvcc to report: gcc works without them.
    Settings settings = settings_load();
    flags_apply(cli_flags_in_force(toolkit_dir), &settings);
    if (!settings_is(&settings, COMPAT_IS_ON) || settings_is(&settings, MODE_IS_OFF))
        process_exec(as_it_is);

    Tried tried = host_tries_run((HostCommand){compiler, arguments, toolkit_dir,
                                               settings_number(&settings, SETTING_TIMEOUT)});
    if (tried.repairs.count)
        journal_tell((SummaryEntry){CALL_HOST, .notes = tried.repairs,
                                    .has_failed = !process_succeeded(tried.ending)},
                     &settings);
    process_exit_like(tried.ending);
}
