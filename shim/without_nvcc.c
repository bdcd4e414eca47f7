#include "preloaded.h"

#include "intercept/preload.h"
#include "os/environment.h"
#include "os/report.h"
#include "toolkits/shaped_link.h"

void preloaded_run_without_nvcc(const BuildContext *context, Strings command)
{
    const Settings *settings = &context->settings;
    if (!context->shim || !preload_is_wanted(settings))
        return;
    Setup setup = {.edits = STRINGS(environment_edit(FLAGS_VARIABLE, flags_text(context->flags))),
                   .remarks =
                       STRINGS("no nvcc was found, so only NVRTC and an nvcc that the command "
                               "names by its path are repaired")};
    preload_add(&setup, context);
    FOR_EACH (const char *, remark, setup.remarks)
        if (!settings_is(settings, QUIET_IS_TRUE))
            report("%s", *remark);
    process_exec(preload_wrap((Job){command, .environment = setup.edits}));
}
