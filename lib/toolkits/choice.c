#include "toolkits/choice.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/driver.h"
#include "machine/python.h"
#include "os/fs.h"
#include "toolkits/inventory.h"
#include "toolkits/layout.h"
#include "toolkits/store.h"

bool choice_same_compiler(const Nvcc *left, const Nvcc *right)
{
    return fs_same_file(*left->behind ? left->behind : left->path,
                        *right->behind ? right->behind : right->path);
}

Compilers choice_others(const Nvcc *in_use, Strings module_directories, int seconds)
{
    Compilers others = {0};
    Strings paths = inventory_find("nvcc", module_directories);
    FOR_EACH (const char *, path, paths) {
        Nvcc nvcc;
        if (!locate_at(*path, seconds, &nvcc) || !nvcc.toolkit.version)
            continue;
        bool is_listed = in_use && choice_same_compiler(in_use, &nvcc);
        FOR_EACH (const Nvcc, other, others)
            is_listed |= choice_same_compiler(other, &nvcc);
        if (!is_listed)
            LIST_PUSH(&others, nvcc);
    }
    return others;
}

const char *choice_why_not(const Wish *wish, const Toolkit *toolkit, Flaw flaw)
{
    const char *title = toolkit_title(toolkit);
    if (flaw == FLAW_TORCH_REFUSES)
        return text_format("torch needs CUDA %d, not %s", version_major(wish->torch_cuda), title);
    if (flaw == FLAW_DRIVER_RUNS_NOTHING || flaw == FLAW_DRIVER_CANNOT_JIT)
        return text_format("the driver is too old for %s", title);
    return text_format("%s does not know every GPU here", title);
}

// Torch tests the release only when Python builds an extension.
static bool goes_without_torch(Strings command)
{
    return command.count &&
           text_has_word("nvcc make cmake ninja meson", path_base(command.items[0])) &&
           !fs_exists("setup.py") && !fs_exists("pyproject.toml");
}

// Whether a build that passes with `in_use` could miss a library in `other`.
static bool has_fewer_libraries(const Nvcc *other, const Nvcc *in_use, int seconds)
{
    Layout theirs = layout_of(other, seconds), ours = layout_of(in_use, seconds);
    CudaLibraries lacking = layout_lacks(&theirs, cuda_library_all());
    return layout_lacks(&ours, lacking).count < lacking.count;
}

const char *choice_switch(Located *located, const Settings *settings, Strings command)
{
    bool wants_best = settings_is(settings, NVCC_IS_BEST);
    if (located->failure ? located->failure != LOCATE_NOTHING : !wants_best)
        return NULL;
    int seconds = settings_number(settings, SETTING_TIMEOUT);
    Strings modules = python_module_directories(python_of_command(command), seconds);
    Gpus gpus = driver_gpus(settings);
    // --fit promises to harm no build that works.
    Wish wish = {&gpus, .in_use = located->failure ? NULL : &located->nvcc,
                 .keeps_major = settings->values[SETTING_NVCC].origin.type == ORIGIN_FLAG};
    if (!wish.in_use || !wish.keeps_major || !goes_without_torch(command))
        wish.torch_cuda = python_find_torch(modules).cuda_version;
    Flaw flaw = wish.in_use ? ranking_flaw(wish, &wish.in_use->toolkit) : FLAW_GPUS_DROPPED;
    if (flaw == FLAW_NONE)
        return NULL;
    bool must_keep_libraries = wish.keeps_major && ranking_can_work(flaw);
    Compilers others = choice_others(wish.in_use, modules, seconds);
    FOR_EACH (Nvcc, other, others)
        if (wants_best ? !must_keep_libraries || !has_fewer_libraries(other, wish.in_use, seconds)
                       : layout_is_wheel(other->path) || store_owns(other->path))
            LIST_PUSH(&wish.others, *other);
    Choice best = ranking_best(wish);
    if (!best.nvcc || (wish.in_use && best.cures == FLAW_NONE))
        return NULL;
    const char *remark =
        text_format("%s; using %s at %s",
                    wish.in_use ? choice_why_not(&wish, &wish.in_use->toolkit, best.cures)
                                : "there is no nvcc on PATH",
                    toolkit_title(&best.toolkit), best.nvcc->path);
    *located =
        (Located){*best.nvcc, .found_by = wants_best                    ? "nvcc: best"
                                          : store_owns(best.nvcc->path) ? "an earlier --cuda"
                                                                        : "the active Python"};
    return remark;
}
