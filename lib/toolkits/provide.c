#include "toolkits/provide.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "machine/driver.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "settings/cuda_request.h"
#include "settings/flags.h"
#include "toolkits/choice.h"
#include "toolkits/host_compiler.h"
#include "toolkits/install.h"
#include "toolkits/layout.h"

#include <errno.h>
#include <string.h>

bool provide_is_asked(const Settings *settings)
{
    const Value *values = settings->values;
    return !settings_is(settings, CUDA_IS_NONE) &&
           (!settings_path(settings, SETTING_NVCC) ||
            values[SETTING_CUDA].origin.type >= values[SETTING_NVCC].origin.type);
}

static bool is_whole(const Nvcc *nvcc, CudaLibraries libraries, int seconds)
{
    Layout layout = layout_of(nvcc, seconds);
    return !layout_defect(&layout, nvcc) && !layout_lacks(&layout, libraries).count;
}

// The same wish, among the installed toolkits that lack nothing.
static Wish among_whole(Wish wish, CudaLibraries libraries, int seconds)
{
    Compilers all = wish.others;
    wish.others = (Compilers){0};
    FOR_EACH (const Nvcc, other, all)
        if (is_whole(other, libraries, seconds))
            LIST_PUSH(&wish.others, *other);
    if (wish.in_use && !is_whole(wish.in_use, libraries, seconds))
        wish.in_use = NULL;
    return wish;
}

// Of a request that names no single release.
static Provided choose_release(Wish wish, int *version)
{
    wish.reach = REACH_INSTALLABLE;
    Choice best = ranking_best(wish);
    *version = best.toolkit.version;
    if (!*version)
        return (Provided){.problem = text_format("no CUDA %d is installed, and --cuda knows none "
                                                 "that it can install here",
                                                 version_major(wish.from))};
    if (wish.from || ranking_can_work(best.flaw))
        return (Provided){.remark = best.cures == FLAW_NONE
                                        ? NULL
                                        : choice_why_not(&wish, &wish.in_use->toolkit, best.cures)};
    const char *flaw = choice_why_not(&wish, &best.toolkit, best.flaw);
    if (best.nvcc)
        return (Provided){.remark = text_format("%s, but --cuda can install none better", flaw)};
    return (Provided){.problem = text_format("--cuda auto can install no release that suits this "
                                             "machine: %s; see 'nvcc-shim doctor'",
                                             flaw)};
}

static const char *install(int version, CudaLibraries libraries, const Gpus *gpus, int seconds,
                           Nvcc *nvcc)
{
    const char *release = version_text(version), *why = ranking_why_not_installable(version, gpus);
    if (!catalog_find(version) && catalog_nearest(version) != catalog_nearest(VERSION(999, 0)))
        return text_format("NVIDIA has released no CUDA %s; the nearest is %s", release,
                           catalog_nearest(version)->version);
    if (why)
        return text_format("there is no complete CUDA %s here, and --cuda cannot install it: %s",
                           release, why);
    return install_toolkit(version, libraries, seconds, nvcc);
}

static Provided meet_request(Located *located, const Settings *settings, Strings command,
                             bool may_install)
{
    CudaRequest request;
    cuda_request_parse(settings->values[SETTING_CUDA].meaning, &request);
    int seconds = settings_number(settings, SETTING_TIMEOUT), version = request.from;
    Strings modules = python_module_directories(python_of_command(command), seconds);
    Gpus gpus = driver_gpus(settings);
    Wish wish = {&gpus, python_find_torch(modules).cuda_version,
                 located->failure ? NULL : &located->nvcc, .from = request.from, .to = request.to};
    wish.others = choice_others(wish.in_use, modules, seconds);
    Provided provided = {0};
    if (!version || request.to != version)
        provided = choose_release(among_whole(wish, (CudaLibraries){0}, seconds), &version);
    if (provided.problem)
        return provided;
    wish.from = wish.to = version;
    const Nvcc *installed = ranking_best(among_whole(wish, request.libraries, seconds)).nvcc;
    Nvcc nvcc = installed ? *installed : (Nvcc){0};
    if (!installed)
        provided.problem = may_install
                               ? install(version, request.libraries, &gpus, seconds, &nvcc)
                               : text_format("CUDA %s is not installed yet", version_text(version));
    if (provided.problem)
        return provided;
    if (provided.remark)
        provided.remark = text_format("%s; using %s at %s", provided.remark,
                                      toolkit_title(&nvcc.toolkit), nvcc.path);
    *located =
        (Located){nvcc, .own = located->own,
                  .found_by = text_format("cuda: %s", settings->values[SETTING_CUDA].meaning)};
    return provided;
}

Provided provide_toolkit(Located *located, const Settings *settings, Strings command)
{
    return meet_request(located, settings, command, true);
}

const char *provide_preview(Located *located, const Settings *settings)
{
    // A directory that --cuda made has its toolkit already.
    if (flags_parse(located->own.flags).cuda)
        return NULL;
    if (!provide_is_asked(settings))
        return choice_switch(located, settings, (Strings){0});
    Provided provided = meet_request(located, settings, (Strings){0}, false);
    return provided.problem ? provided.problem : provided.remark;
}

// nvcc compiles with `gcc` and links with `g++`. The system's g++ keeps the link where there is
// one, since the build's other objects may need its newer libraries. A script, since ccache's links
// go by their own name.
static bool leave_for_nvcc(const char *folder, const char *compiler)
{
    const char *script = text_format("#!/bin/sh\nexec %s \"$@\"\n", quote_sh(compiler));
    const char *linker = path_join(folder, "g++");
    if (places_which("g++"))
        fs_remove(linker);
    return fs_make_directories(folder) && file_ensure(path_join(folder, "gcc"), script, 0755) &&
           (places_which("g++") || file_ensure(linker, script, 0755));
}

Provided provide_host_compiler(const Nvcc *nvcc, const char *root, int seconds)
{
    const char *folder = path_join(root, HOST_FOLDER);
    // That variable is the user's own choice, and outranks PATH.
    if (environment_or("NVCC_CCBIN", NULL) || !host_compiler_is_refused(nvcc, NULL)) {
        fs_remove_tree(folder);
        return (Provided){0};
    }
    const char *compiler = host_compiler_accepted(nvcc), *problem = NULL;
    int major = compiler ? 0 : host_compiler_newest_gcc(nvcc, seconds);
    if (major)
        problem = install_gxx(major, &compiler);
    else if (!compiler)
        problem = "its headers name no release of g++ to install";
    if (!problem &&
        !leave_for_nvcc(folder, *compiler == '/' ? compiler : fs_absolute(places_which(compiler))))
        problem = text_format("cannot write %s: %s", folder, strerror(errno));
    const char *title = toolkit_title(&nvcc->toolkit);
    if (problem)
        return (Provided){.problem = text_format("%s accepts no g++ here: %s", title, problem)};
    return (Provided){.remark =
                          text_format("%s cannot use the default host compiler, so nvcc gets %s",
                                      title, compiler)};
}
