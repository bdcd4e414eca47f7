#include "clients/bind.h"

#include "base/path.h"
#include "base/quote.h"
#include "clients/shaped_dir.h"
#include "machine/locate.h"
#include "os/capture.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define INSIDE_COMMAND "--inside-bubblewrap"

// Only the compiler's file is covered. It runs from a second name with its old argv[0], so its
// headers keep their paths, and dependency files stay valid outside.
static bool cover(Strings *argv, const Nvcc *nvcc, const char *shim, const char *scratch,
                  int seconds)
{
    const char *shaped_dir = shaped_dir_ensure(nvcc, shim, seconds);
    if (!shaped_dir)
        return false;
    const char *directory = path_join(scratch, text_hash_name(nvcc->path));
    // A script gets no say in its $0, so its neighbours have to be at the second name too.
    const char *root = path_parent(path_parent(nvcc->path)), *twin = path_join(directory, "root");
    const char *hidden = path_join(twin, nvcc->path + strlen(path_join(root, "")));
    const char *cover_path = path_join(directory, "cover");
    const char *script = text_format("#!/bin/sh\nexec %s \"$@\"\n" BOUND_MARKER "%s",
                                     quote_sh(path_join(shaped_dir, "bin/nvcc")), hidden);
    strings_extend(argv, STRINGS("--ro-bind", root, twin, "--ro-bind", cover_path, nvcc->path));
    return fs_make_directories(twin) && file_replace(cover_path, script, strlen(script), 0700);
}

// Under an outer `run --bind` the file is covered already.
static bool can_cover(const Nvcc *nvcc)
{
    return text_equal(nvcc->path, nvcc->file);
}

const char *bind_wrap(Child *child, const Nvcc *chosen, const char *shim, const char *scratch,
                      const Settings *settings)
{
    if (!places_which("bwrap"))
        return "--bind needs bubblewrap: apt install bubblewrap, dnf install bubblewrap or conda "
               "install -c conda-forge bubblewrap";
    Strings argv = STRINGS("bwrap", "--dev-bind", "/", "/");
    LIST(Nvcc) compilers = {0};
    Nvcc usual;
    if (locate_at("/usr/local/cuda/bin/nvcc", settings_number(settings, SETTING_TIMEOUT), &usual) &&
        !text_equal(usual.path, chosen->path))
        LIST_PUSH(&compilers, usual);
    LIST_PUSH(&compilers, *chosen);
    FOR_EACH (Nvcc, nvcc, compilers)
        if (can_cover(nvcc) &&
            !cover(&argv, nvcc, shim, scratch, settings_number(settings, SETTING_TIMEOUT)))
            return text_format("cannot prepare --bind: %s", strerror(errno));
    Strings trial = {0};
    strings_extend(&trial, argv);
    strings_extend(&trial, STRINGS("--", shim, "--version"));
    Answer answer = capture((Question){
        .argv = trial, .with_stderr = true, .seconds = settings_number(settings, SETTING_TIMEOUT)});
    if (!answer.succeeded)
        return text_format("--bind needs unprivileged user namespaces; bubblewrap says: %.*s",
                           (int)strcspn(answer.text, "\n"), answer.text);
    // Bubblewrap passes on no signal and would die of one, so we run again inside it.
    child->inside_report = path_join(scratch, "inside");
    strings_extend(&argv,
                   STRINGS("--", shim, INSIDE_COMMAND, child->inside_report, signals_bequeath()));
    child->job.argv = strings_concat(argv, child->job.argv);
    return NULL;
}

void bind_run_inside(Strings arguments)
{
    if (arguments.count < 4 || !text_equal(arguments.items[0], INSIDE_COMMAND))
        return;
    Job job = {.argv = strings_from(arguments.items + 3)};
    Ending ending = child_run_inside(job, arguments.items[1], arguments.items[2]);
    exit(ending.code);
}
