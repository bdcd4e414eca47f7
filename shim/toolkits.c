#include "cli.h"

#include "base/path.h"
#include "base/quote.h"
#include "os/fs.h"
#include "os/report.h"
#include "toolkits/layout.h"
#include "toolkits/store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static uint64_t bytes_below(const char *path)
{
    FileStatus status = fs_link_status(path);
    Strings names = status.type == FILE_DIRECTORY ? fs_list(path) : (Strings){0};
    FOR_EACH (const char *, name, names)
        status.size += bytes_below(path_join(path, *name));
    return status.size;
}

static const char *contents_of(const char *entry, int seconds)
{
    if (!store_is_complete(entry))
        return "unfinished";
    if (text_after(path_base(entry), STORE_GCC))
        return "g++";
    Nvcc nvcc;
    if (!locate_at(store_nvcc(entry), seconds, &nvcc))
        return "damaged";
    Layout layout = layout_of(&nvcc, seconds);
    Strings parts = STRINGS("nvcc"), all = cuda_library_names(cuda_library_all());
    Strings lacking = cuda_library_names(layout_lacks(&layout, cuda_library_all()));
    FOR_EACH (const char *, name, all)
        if (!strings_contain(lacking, *name))
            LIST_PUSH(&parts, *name);
    return strings_join(parts, "+");
}

static int list(void)
{
    Settings settings = cli_settings();
    Strings entries = store_entries();
    FOR_EACH (const char *, entry, entries)
        printf("%-10s %5llu MB  %-12s %s\n", quote_one_line(path_base(*entry)),
               (unsigned long long)bytes_below(*entry) / 1000000,
               contents_of(*entry, settings_number(&settings, SETTING_TIMEOUT)),
               quote_one_line(*entry));
    if (!entries.count)
        report("--cuda has installed nothing");
    return 0;
}

static int remove_named(Invocation invocation, const char *name)
{
    Strings entries = store_entries();
    FOR_EACH (const char *, entry, entries) {
        const char *own = path_base(*entry);
        if (!text_equal(own, name) && !text_equal(own, text_format(STORE_CUDA "%s", name)))
            continue;
        if (store_lock() < 0 || !store_remove(*entry)) {
            report("cannot remove %s: %s", *entry, strerror(errno));
            return EXIT_FINDING;
        }
        report("warning: programs that were built with %s may load its libraries, and then no "
               "longer start; the same --cuda installs it in the same place again",
               own);
        return 0;
    }
    cli_usage_error(invocation, text_format("--cuda has installed no '%s'", name));
}

static int run(Invocation invocation)
{
    static const struct option options[] = {{"remove", required_argument, NULL, 'r'},
                                            CLI_LAST_OPTIONS};
    const char *name = NULL;
    while (cli_next_option(invocation, options) != -1) {
        if (name)
            cli_usage_error(invocation, "--remove takes one name at a time");
        name = optarg;
    }
    cli_expect_no_operands(invocation);
    return name ? remove_named(invocation, name) : list();
}

const Command toolkits_command = {
    "toolkits", " [--remove NAME]", "List or remove what --cuda has installed",
    "Options:\n"
    "  --remove NAME  delete it; programs that load its libraries then no longer start\n\n"
    "Examples:\n"
    "  nvcc-shim toolkits\n"
    "  nvcc-shim toolkits --remove cuda-12.8\n",
    run};
