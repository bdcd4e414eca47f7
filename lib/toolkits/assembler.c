#include "toolkits/assembler.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/cache.h"
#include "machine/python.h"
#include "nvcc/tool_output.h"
#include "os/capture.h"
#include "os/fs.h"
#include "os/places.h"
#include "toolkits/inventory.h"

static const char *ask(const char *ptxas, const char *option, int seconds)
{
    return capture((Question){.argv = STRINGS(ptxas, option), .seconds = seconds}).text;
}

static const char *sibling(const char *ptxas, const char *name)
{
    return places_which(path_join(path_parent(ptxas), name));
}

static Assembler examine(const char *ptxas, int seconds)
{
    const char *resolved = fs_resolve(ptxas);
    ptxas = resolved ? resolved : ptxas;
    const char *key = text_format("ptxas %s %s", fs_identity(ptxas), ptxas);
    Strings fields = cache_load(key);
    if (fields.count != 2) {
        fields = STRINGS(tool_output_version(ask(ptxas, "--version", seconds)),
                         tool_output_targets(ask(ptxas, "--help", seconds), "--gpu-name"));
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
bool assembler_knows(const Assembler *assembler, int target)
{
    return assembler->ptxas && toolkit_has(&assembler->toolkit, KIND_SASS, arch_plain(target));
}

static int targets_known(const Assembler *assembler, Numbers targets)
{
    int known = 0;
    FOR_EACH (int, target, targets)
        known += assembler_knows(assembler, *target);
    return known;
}

static bool has_siblings(const Assembler *assembler)
{
    return assembler->fatbinary && assembler->nvlink;
}

// With siblings it can do every mode. The oldest is the one that the most drivers can load, and
// the one whose code for an old front end is fastest.
static bool is_better(const Assembler *left, const Assembler *right, Numbers targets)
{
    if (targets_known(left, targets) != targets_known(right, targets))
        return targets_known(left, targets) > targets_known(right, targets);
    if (has_siblings(left) != has_siblings(right))
        return has_siblings(left);
    return left->toolkit.version < right->toolkit.version;
}

Strings assembler_installed(Strings module_directories)
{
    // The second is Triton's other one.
    return strings_concat(inventory_find("ptxas", module_directories),
                          inventory_find("ptxas-blackwell", module_directories));
}

Strings assembler_candidates(const char *setting, int seconds)
{
    if (text_equal(setting, "auto"))
        return assembler_installed(
            python_module_directories(python_of_command((Strings){0}), seconds));
    Strings places = STRINGS(setting, path_join(setting, "ptxas"), path_join(setting, "bin/ptxas"));
    FOR_EACH (const char *, place, places)
        if (places_which(*place))
            return STRINGS(places_which(*place));
    return (Strings){0};
}

Assembler assembler_find_among(Strings candidates, Numbers targets, const Gpus *gpus, int seconds)
{
    Assembler best = {.problem.type = NOTE_NO_ASSEMBLER_KNOWS};
    FOR_EACH (const char *, path, candidates) {
        Assembler candidate = examine(*path, seconds);
        if (!targets_known(&candidate, targets))
            continue;
        if (!gpus_driver_loads(gpus, candidate.toolkit.version, RUNS_NATIVELY))
            best.problem = (Note){NOTE_ASSEMBLER_TOO_NEW, *path, .version = gpus->driver_version};
        else if (is_better(&candidate, &best, targets))
            best = candidate;
    }
    return best;
}

Assembler assembler_find(const char *setting, Numbers targets, const Gpus *gpus, int seconds)
{
    Strings candidates = assembler_candidates(setting, seconds);
    Assembler best = assembler_find_among(candidates, targets, gpus, seconds);
    if (best.problem.type == NOTE_NO_ASSEMBLER_KNOWS && !text_equal(setting, "auto"))
        best.problem = (Note){candidates.count ? NOTE_NAMED_ASSEMBLER_LACKS : NOTE_NO_ASSEMBLER_AT,
                              .text = setting};
    return best;
}

const char *assembler_newest_with(Strings candidates, Arch target, int seconds)
{
    Assembler newest = {0};
    FOR_EACH (const char *, path, candidates) {
        Assembler candidate = examine(*path, seconds);
        if (toolkit_has(&candidate.toolkit, KIND_SASS, target) &&
            (!newest.ptxas || candidate.toolkit.version > newest.toolkit.version))
            newest = candidate;
    }
    return newest.ptxas;
}
