#include "assembler.h"

#include "cache.h"
#include "capture.h"
#include "fs.h"
#include "help_text.h"
#include "inventory.h"
#include "path.h"
#include "python.h"
#include "version.h"

static const char *ask(const char *ptxas, const char *option, int seconds)
{
    return capture((Question){.argv = STRINGS(ptxas, option), .seconds = seconds}).text;
}

static const char *sibling(const char *ptxas, const char *name)
{
    return path_which(path_join(path_parent(ptxas), name));
}

static Assembler examine(const char *ptxas, int seconds)
{
    const char *key = text_format("ptxas %s %s", fs_identity_of(ptxas), ptxas);
    Strings fields = cache_load(key);
    if (fields.count != 2) {
        fields = STRINGS(help_text_version(ask(ptxas, "--version", seconds)),
                         help_text_targets(ask(ptxas, "--help", seconds), "--gpu-name"));
        if (*fields.items[1])
            cache_store(key, fields, CACHE_FOREVER);
    }
    return (Assembler){.ptxas = ptxas,
                       .fatbinary = sibling(ptxas, "fatbinary"),
                       .nvlink = sibling(ptxas, "nvlink"),
                       .toolkit = {.version = version_parse(fields.items[0]),
                                   .full_version = fields.items[0],
                                   .names = fields.items[1]}};
}

// Only by this very name: no driver is known to load sm_101 as sm_110, or the reverse.
static bool knows(const Assembler *assembler, int target)
{
    return assembler->ptxas && toolkit_has(&assembler->toolkit, KIND_SASS, arch_plain(target));
}

static int targets_known(const Assembler *assembler, Numbers targets)
{
    int known = 0;
    FOR_EACH (int, target, targets)
        known += knows(assembler, *target);
    return known;
}

// With siblings it can do every mode. The oldest is the one that the most drivers can load.
static long merit(const Assembler *assembler, Numbers targets)
{
    long has_siblings = assembler->fatbinary && assembler->nvlink;
    return (targets_known(assembler, targets) * 2L + has_siblings) * VERSION(1000, 0) -
           assembler->toolkit.version;
}

Strings assembler_candidates(const char *setting, int seconds)
{
    if (text_equal(setting, "auto")) {
        Strings modules = python_module_directories(python_for(NULL), seconds);
        Strings found = inventory_find("ptxas", modules);
        strings_extend(&found, inventory_find("ptxas-blackwell", modules)); // Triton's second one
        return found;
    }
    Strings places = STRINGS(setting, path_join(setting, "ptxas"), path_join(setting, "bin/ptxas"));
    FOR_EACH (const char *, place, places)
        if (path_which(*place))
            return STRINGS(path_which(*place));
    return (Strings){0};
}

Assembler assembler_find(const char *setting, Numbers targets, const Gpus *gpus, int seconds)
{
    Strings candidates = assembler_candidates(setting, seconds);
    Assembler best = {.problem = text_equal(setting, "auto") ? "no ptxas on this machine knows it"
                                 : candidates.count ? text_format("%s does not know it", setting)
                                                    : text_format("no ptxas at %s", setting)};
    FOR_EACH (const char *, path, candidates) {
        const char *resolved = path_resolve(*path);
        Assembler candidate = examine(resolved ? resolved : *path, seconds);
        if (!targets_known(&candidate, targets))
            continue;
        if (!gpu_driver_loads(gpus, candidate.toolkit.version, RUNS_NATIVELY))
            best.problem = text_format("the driver is for CUDA %s, too old for the code of %s",
                                       version_text(gpus->driver_version), *path);
        else if (!best.ptxas || merit(&candidate, targets) > merit(&best, targets))
            best = candidate;
    }
    return best;
}

static void warn(Plan *plan, int target, const char *why)
{
    strings_add_once(&plan->warnings, text_format("no native code for sm_%d: %s", target, why));
}

void assembler_withdraw(Plan *plan, int target, const char *why)
{
    Images kept = {0};
    FOR_EACH (Image, image, plan->assembled)
        if (image->code.number != target)
            LIST_PUSH(&kept, *image);
    if (kept.count < plan->assembled.count)
        warn(plan, target, why);
    plan->assembled = kept;
}

static bool uses_lto(const Plan *plan)
{
    bool lto = plan->request->lto;
    FOR_EACH (Image, image, plan->images)
        lto |= image->kind == KIND_LTO;
    return lto;
}

static const char *obstacle(const Plan *plan)
{
    if (uses_lto(plan))
        return "it cannot be made from LTO IR";
    return plan->request->dry_run ? "the steps that --dryrun lists cannot include it" : NULL;
}

Assembler assembler_extend_plan(Plan *plan, const Settings *settings)
{
    Numbers targets = {0};
    FOR_EACH (Lowering, lowering, plan->lowerings)
        numbers_insert(&targets, lowering->asked);
    if (!targets.count || plan->mode >= MODE_LTOIR)
        return (Assembler){0};
    Assembler assembler = {.problem = obstacle(plan)};
    if (!assembler.problem)
        assembler = assembler_find(settings->assembler, targets, plan->gpus, settings->timeout);
    plan->assembler = text_format("ptxas %s", version_text(assembler.toolkit.version));
    FOR_EACH (Lowering, lowering, plan->lowerings) {
        if (knows(&assembler, lowering->asked))
            images_add(&plan->assembled, (Image){KIND_SASS, arch_plain(lowering->asked),
                                                 arch_plain(lowering->built), false});
        else
            warn(plan, lowering->asked,
                 assembler.ptxas ? text_format("%s does not know it", plan->assembler)
                                 : assembler.problem);
    }
    return assembler;
}
