// Answers the preloaded library's questions about NVRTC.
#include "cli.h"
#include "roles.h"

#include "base/version.h"
#include "decision/nvrtc.h"
#include "machine/driver.h"
#include "report/journal.h"

#include <stdio.h>
#include <stdlib.h>

// `words` are as in intercept/nvrtc_protocol.h.
void answer_about_nvrtc(const char *self, Strings words)
{
    NvrtcCall call = {version_parse(words.items[1]), .target = words.items[3],
                      .is_lto = words.count > 5,
                      .may_depend_on_arch = !text_equal(words.items[4], "ordinary")};
    Strings numbers = text_split(words.items[2], " ");
    FOR_EACH (const char *, number, numbers)
        numbers_insert(&call.supported, text_take_number(number));
    Settings settings = cli_settings();
    flags_apply(cli_flags_in_force(shaped_link_of(self).directory), &settings);
    const char *answer = "\n\n";
    if (settings_is(&settings, COMPAT_IS_ON) && !settings_is(&settings, MODE_IS_OFF)) {
        Decision decision = nvrtc_decide(call, &settings, driver_gpus(&settings));
        journal_record(&decision, &settings, words.items[0], false);
        answer = text_format("%s\n%s", nvrtc_target(&decision), nvrtc_as_asked(&decision));
    }
    fputs(answer, stdout);
    exit(cli_finish(0));
}
