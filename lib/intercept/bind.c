#include "intercept/bind.h"

#include "base/path.h"
#include "base/quote.h"
#include "os/capture.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "os/signals.h"
#include "toolkits/locate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_ROOT "/usr/local/cuda"
#define BIND_FOLDER "nvcc-shim.bind"

// Only the compiler's file is covered. It runs from a second name with its old argv[0], so its
// headers keep their paths, and dependency files stay valid outside. Both files stay, unchanged:
// a daemon may outlive the command, and ccache goes by their names and times.
static bool cover(Strings *argv, const Nvcc *nvcc, const char *shaped_root, bool is_chosen)
{
    const char *directory = path_join(shaped_root, BIND_FOLDER);
    // A script gets no say in its $0, so its neighbours have to be at the second name too.
    const char *root = path_parent(path_parent(nvcc->path)), *twin = path_join(directory, "root");
    const char *hidden = path_join(twin, nvcc->path + strlen(path_join(root, "")));
    const char *cover_path = path_join(directory, is_chosen ? "cover" : "cover-of-another");
    // The build takes headers and libraries from beside that path, so the compiler must be theirs.
    const char *script = text_format("#!/bin/sh\n%sexec %s \"$@\"\n" BOUND_MARKER "%s",
                                     is_chosen ? "" : "unset NVCC_SHIM_NVCC\n",
                                     quote_sh(path_join(shaped_root, "bin/nvcc")), hidden);
    strings_extend(argv, STRINGS("--ro-bind", root, twin, "--ro-bind", cover_path, nvcc->path));
    return fs_make_directories(twin) && file_ensure(cover_path, script, 0755);
}

// Under an outer `run --bind` the file is covered already.
static bool can_cover(const Nvcc *nvcc)
{
    return text_equal(nvcc->path, nvcc->file);
}

static bool cover_usual_path(Strings *argv, const BuildContext *context, Nvcc *usual)
{
    int seconds = settings_number(&context->settings, SETTING_TIMEOUT);
    if (!locate_at(USUAL_ROOT "/bin/nvcc", seconds, usual) || !can_cover(usual) ||
        text_equal(usual->path, context->nvcc.path)) {
        *usual = context->nvcc;
        return true;
    }
    const char *root = shaped_dir_ensure(usual, context->flags, context->shim, seconds).root;
    return root && cover(argv, usual, root, false);
}

const char *bind_wrap(Child *child, const BuildContext *context, const char *scratch)
{
    if (!places_which("bwrap"))
        return "--bind needs bubblewrap: apt install bubblewrap, dnf install bubblewrap or conda "
               "install -c conda-forge bubblewrap";
    const Settings *settings = &context->settings;
    const char *shim = path_join(context->directory.root, "bin/nvcc-shim");
    Strings argv = STRINGS("bwrap", "--dev-bind", "/", "/");
    Nvcc usual;
    if (!cover_usual_path(&argv, context, &usual) ||
        (can_cover(&context->nvcc) && !cover(&argv, &context->nvcc, context->directory.root, true)))
        return text_format("cannot prepare --bind: %s", strerror(errno));
    Strings trial = {0};
    strings_extend(&trial, argv);
    strings_extend(&trial, STRINGS("--", shim, "--version"));
    Answer answer = capture((Question){
        .argv = trial, .with_stderr = true, .seconds = settings_number(settings, SETTING_TIMEOUT)});
    if (!answer.succeeded)
        return text_format("--bind needs unprivileged user namespaces; bubblewrap says: %.*s",
                           (int)strcspn(answer.text, "\n"), answer.text);
    if (usual.toolkit.version != context->nvcc.toolkit.version &&
        !settings_is(settings, QUIET_IS_TRUE))
        report("warning: " USUAL_ROOT " is %s, not the chosen %s; a build that uses both it and "
               "PATH or CUDA_HOME mixes the two",
               toolkit_title(&usual.toolkit), toolkit_title(&context->nvcc.toolkit));
    // Bubblewrap passes on no signal and would die of one, so we run again inside it.
    child->inside_report = path_join(scratch, "inside");
    strings_extend(&argv, STRINGS("--", shim, BIND_INSIDE_COMMAND, child->inside_report,
                                  signals_block_for_child()));
    if (child->job.file)
        child->job.argv.items[0] = child->job.file;
    child->job.file = NULL;
    child->job.argv = strings_concat(argv, child->job.argv);
    return NULL;
}

void bind_run_inside(const char *self, Strings words)
{
    (void)self;
    Job job = {.argv = strings_from(words.items + 2)};
    exit(child_run_inside(job, words.items[0], words.items[1]).code);
}
