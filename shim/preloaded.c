#include "preloaded.h"

#include "cli.h"

#include "base/version.h"
#include "decision/nvrtc.h"
#include "intercept/preload.h"
#include "intercept/preload_protocol.h"
#include "machine/driver.h"
#include "os/environment.h"
#include "os/places.h"
#include "report/journal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool wants_repairs(const Settings *settings)
{
    return settings_is(settings, COMPAT_IS_ON) && !settings_is(settings, MODE_IS_OFF);
}

// `command` is what the build meant to start at `missing`.
static _Noreturn void compile_in_place_of(const char *self, const char *missing, Strings command)
{
    // Make's search of PATH ended at a folder with no nvcc, and a later folder may have one.
    if (!strchr(command.items[0], '/') && places_which(command.items[0]))
        process_exec((Job){.argv = command});
    Settings settings = cli_settings();
    Located located = locate((Search){&settings, .self = self, .skip_probe = true});
    if (!located.failure) {
        SummaryEntry entry = {.kind = CALL_HOST};
        LIST_PUSH(
            &entry.notes,
            (Note){NOTE_REPAIRED, .text = text_format("%s does not exist, so %s takes its place",
                                                      missing, located.nvcc.path)});
        journal_tell(entry, &settings);
    }
    compile(self, NULL, strings_from(command.items + 1));
}

// `words` are LIBRARY RELEASE SUPPORTED-NUMBERS TARGET [-dlto].
static _Noreturn void answer_about_nvrtc(const char *self, Strings words)
{
    NvrtcCall call = {version_parse(words.items[1]), .target = words.items[3],
                      .is_lto = words.count > 4};
    Strings numbers = text_split(words.items[2], " ");
    FOR_EACH (const char *, number, numbers)
        numbers_insert(&call.supported, text_take_number(number));
    Settings settings = cli_settings();
    flags_apply(cli_flags_in_force(shaped_link_of(self).directory), &settings);
    const char *target = "";
    if (wants_repairs(&settings)) {
        Decision decision = nvrtc_decide(call, &settings, driver_gpus(&settings));
        journal_record(&decision, &settings, words.items[0], false);
        target = nvrtc_target(&decision);
    }
    puts(target);
    exit(cli_finish(0));
}

void preloaded_serve(const char *self, Strings arguments)
{
    const char **words = arguments.items;
    if (arguments.count >= 2 && text_equal(words[0], PRELOAD_START_COMMAND))
        process_exec((Job){.argv = strings_from(words + 1)});
    if (arguments.count >= 3 && text_equal(words[0], PRELOAD_MISSING_COMMAND))
        compile_in_place_of(self, words[1], strings_from(words + 2));
    if (arguments.count >= 5 && text_equal(words[0], PRELOAD_NVRTC_COMMAND))
        answer_about_nvrtc(self, strings_from(words + 1));
}

void preloaded_run_without_nvcc(const BuildContext *context, Strings command)
{
    const Settings *settings = &context->settings;
    if (!preload_exists() || !context->shim || !wants_repairs(settings))
        return;
    Setup setup = {.edits = STRINGS(environment_edit(FLAGS_VARIABLE, flags_text(context->flags))),
                   .remarks =
                       STRINGS("no nvcc was found, so only NVRTC and an nvcc that the command "
                               "names by its path are repaired")};
    preload_add(&setup, context);
    FOR_EACH (const char *, remark, setup.remarks)
        cli_remark(settings, *remark);
    process_exec(preload_wrap((Job){command, .environment = setup.edits}));
}
