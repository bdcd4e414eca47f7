// What the preloaded library starts in the place of a build's own programs.
#include "cli.h"
#include "roles.h"

#include "base/path.h"
#include "os/fs.h"
#include "os/places.h"
#include "report/journal.h"

#include <string.h>

void preloaded_start(const char *self, Strings words)
{
    (void)self;
    process_exec((Job){.argv = words});
}

void preloaded_compile(const char *self, Strings words)
{
    const char *compiler = fs_absolute(words.items[0]);
    Strings arguments = strings_from(words.items + 2);
    if (text_equal(path_base(compiler), "nvcc"))
        compile(self, compiler, arguments);
    Job job = {STRINGS(words.items[1]), .file = compiler};
    if (text_equal(path_base(compiler), "sccache") && arguments.count) {
        LIST_PUSH(&job.argv, arguments.items[0]);
        arguments = strings_from(arguments.items + 1);
    }
    host_compile(job, arguments, shaped_link_of(self).directory);
}

void preloaded_compile_in_place(const char *self, Strings words)
{
    const char *missing = words.items[0];
    Strings command = strings_from(words.items + 1);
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
