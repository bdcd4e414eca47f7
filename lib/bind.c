#include "bind.h"

#include "capture.h"
#include "fs.h"
#include "overlay.h"
#include "path.h"
#include "quote.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_LIMIT = 4096 };

// Where bubblewrap reports the command's pid. It does not pass signals on by itself.
static int status_file = -1;

static pid_t inner_process(void)
{
    File status;
    const char *pid = fs_read_open(status_file, STATUS_LIMIT, &status)
                          ? text_after_marker(status.bytes, status.length, "\"child-pid\":")
                          : NULL;
    return pid ? (pid_t)strtol(pid, NULL, 10) : 0;
}

// Only the compiler's file is covered. It runs from a second name with its old argv[0], so its
// headers keep their paths, and dependency files stay valid outside.
static bool cover(Strings *argv, const Nvcc *nvcc, const char *shim, const char *scratch,
                  int seconds)
{
    const char *overlay = overlay_ensure(nvcc, shim, seconds);
    if (!overlay)
        return false;
    const char *directory = path_join(scratch, text_hash_name(nvcc->path));
    // A script gets no say in its $0, so its neighbours have to be at the second name too.
    const char *root = path_parent(path_parent(nvcc->path)), *twin = path_join(directory, "root");
    const char *hidden = path_join(twin, nvcc->path + strlen(path_join(root, "")));
    const char *cover_path = path_join(directory, "cover");
    const char *script = text_format("#!/bin/sh\nexec %s \"$@\"\n" BOUND_MARKER "%s",
                                     quote_sh(path_join(overlay, "bin/nvcc")), hidden);
    strings_extend(argv, STRINGS("--ro-bind", root, twin, "--ro-bind", cover_path, nvcc->path));
    return fs_make_directories(twin) && fs_replace(cover_path, script, strlen(script), 0700);
}

// Under an outer `run --bind` the file is covered already.
static bool can_cover(const Nvcc *nvcc)
{
    return text_equal(nvcc->path, nvcc->file);
}

const char *bind_wrap(Job *job, const Nvcc *chosen, const char *shim, const char *scratch,
                      const Settings *settings)
{
    if (!path_which("bwrap"))
        return "--bind needs bubblewrap: apt install bubblewrap, dnf install bubblewrap or conda "
               "install -c conda-forge bubblewrap";
    Strings argv = STRINGS("bwrap", "--dev-bind", "/", "/");
    LIST(Nvcc) compilers = {0};
    Nvcc usual;
    if (locate_at("/usr/local/cuda/bin/nvcc", settings->timeout, &usual) &&
        !text_equal(usual.path, chosen->path))
        LIST_PUSH(&compilers, usual);
    LIST_PUSH(&compilers, *chosen);
    FOR_EACH (Nvcc, nvcc, compilers)
        if (can_cover(nvcc) && !cover(&argv, nvcc, shim, scratch, settings->timeout))
            return text_format("cannot prepare --bind: %s", strerror(errno));
    Strings trial = {0};
    strings_extend(&trial, argv);
    strings_extend(&trial, STRINGS("--", shim, "--version"));
    Answer answer =
        capture((Question){.argv = trial, .with_stderr = true, .seconds = settings->timeout});
    if (!answer.succeeded)
        return text_format("--bind needs unprivileged user namespaces; bubblewrap says: %.*s",
                           (int)strcspn(answer.text, "\n"), answer.text);
    status_file = fs_open_nameless();
    strings_extend(&argv, STRINGS("--info-fd", text_format("%d", status_file), "--"));
    strings_extend(&argv, job->argv);
    job->argv = argv;
    job->signal_target = inner_process;
    return NULL;
}
