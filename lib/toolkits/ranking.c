#include "toolkits/ranking.h"

#include "base/version.h"

#include <stdlib.h>

// Each is a penalty, and an earlier one outweighs all later ones. The flaws come first.
enum {
    RANK_IS_A_CHANGE = FLAW_NONE,
    RANK_NEEDS_MANUAL_INSTALL,
    RANK_MAJORS_AWAY,
    RANK_IS_NOT_INSTALLED,
    RANK_IS_NOT_TORCHS,
    RANK_AGE,
    RANK_COUNT,
};

typedef struct {
    int penalties[RANK_COUNT];
} Rank;

static bool is_jetson(const Gpus *gpus)
{
    return !gpus->are_named && gpus->devices.count && arch_is_tegra(gpus->devices.items[0].number);
}

const char *ranking_why_not_installable(int version, const Gpus *gpus)
{
    if (version < VERSION(12, 0))
        return "conda-forge has nvcc from CUDA 12.0 on, and NVIDIA's wheels from 13.0 on";
    if (version < VERSION(13, 0) && is_jetson(gpus))
        return "before CUDA 13, the packages for Arm are for servers, and a Jetson needs JetPack's";
    return NULL;
}

static Rank flaws_of(const Wish *wish, const Toolkit *toolkit)
{
    Numbers gpus = gpus_numbers(wish->gpus), targets = toolkit_numbers(toolkit);
    Rank rank = {0};
    // A Jetson's driver is part of one JetPack, and takes no later toolkit's code.
    rank.penalties[FLAW_DRIVER_RUNS_NOTHING] = !gpus_driver_loads(
        wish->gpus, toolkit->version, is_jetson(wish->gpus) ? RUNS_BY_JIT : RUNS_NATIVELY);
    rank.penalties[FLAW_GPUS_DROPPED] =
        !targets.count || (gpus.count && gpus.items[gpus.count - 1] < targets.items[0]);
    rank.penalties[FLAW_TORCH_REFUSES] =
        wish->torch_cuda && version_major(toolkit->version) != version_major(wish->torch_cuda);
    rank.penalties[FLAW_DRIVER_CANNOT_JIT] =
        !gpus_driver_loads(wish->gpus, toolkit->version, RUNS_BY_JIT);
    FOR_EACH (int, gpu, gpus)
        rank.penalties[FLAW_GPU_UNKNOWN] += !toolkit_number_for(toolkit, KIND_SASS, *gpu);
    return rank;
}

// The weightiest penalty in which the two differ, or RANK_COUNT.
static int first_difference(Rank left, Rank right)
{
    int at = 0;
    while (at < RANK_COUNT && left.penalties[at] == right.penalties[at])
        at++;
    return at;
}

static Flaw worst_difference(Rank left, Rank right)
{
    int at = first_difference(left, right);
    return at < FLAW_NONE ? (Flaw)at : FLAW_NONE;
}

Flaw ranking_flaw(Wish wish, const Toolkit *toolkit)
{
    return worst_difference(flaws_of(&wish, toolkit), (Rank){0});
}

bool ranking_can_work(Flaw flaw)
{
    return flaw > FLAW_TORCH_REFUSES;
}

// Each major release breaks old source.
static int majors_away(const Wish *wish, int version)
{
    return wish->in_use ? abs(version_major(version) - version_major(wish->in_use->toolkit.version))
                        : 0;
}

static Rank rank_of(const Wish *wish, const Choice *choice)
{
    int version = choice->toolkit.version;
    Rank rank = flaws_of(wish, &choice->toolkit);
    rank.penalties[RANK_IS_A_CHANGE] = !choice->nvcc || choice->nvcc != wish->in_use;
    rank.penalties[RANK_NEEDS_MANUAL_INSTALL] =
        !choice->nvcc && ranking_why_not_installable(version, wish->gpus);
    rank.penalties[RANK_MAJORS_AWAY] = majors_away(wish, version);
    rank.penalties[RANK_IS_NOT_INSTALLED] = !choice->nvcc;
    rank.penalties[RANK_IS_NOT_TORCHS] = version != wish->torch_cuda;
    rank.penalties[RANK_AGE] = -version;
    return rank;
}

static bool is_allowed(const Wish *wish, const Toolkit *toolkit)
{
    int version = toolkit->version;
    // Only a toolkit that works can be worth the source that another major release breaks.
    if (wish->keeps_major && majors_away(wish, version) &&
        (ranking_can_work(ranking_flaw(*wish, &wish->in_use->toolkit)) ||
         !ranking_can_work(ranking_flaw(*wish, toolkit))))
        return false;
    return version && version != wish->ruled_out && version >= wish->from &&
           (!wish->to || version <= wish->to) &&
           (!wish->native_gpu || toolkit_number_for(toolkit, KIND_SASS, wish->native_gpu));
}

static void consider(const Wish *wish, Choice *best, Toolkit toolkit, const Nvcc *nvcc)
{
    if (!is_allowed(wish, &toolkit))
        return;
    Choice choice = {toolkit, nvcc, ranking_flaw(*wish, &toolkit), FLAW_NONE};
    if (best->toolkit.version) {
        Rank own = rank_of(wish, &choice), rival = rank_of(wish, best);
        int at = first_difference(own, rival);
        if (at == RANK_COUNT || own.penalties[at] > rival.penalties[at])
            return;
    }
    *best = choice;
}

Choice ranking_best(Wish wish)
{
    Choice best = {.cures = FLAW_NONE};
    if (wish.in_use)
        consider(&wish, &best, wish.in_use->toolkit, wish.in_use);
    FOR_EACH (const Nvcc, other, wish.others)
        consider(&wish, &best, other->toolkit, other);
    for (size_t i = 0; wish.reach != REACH_INSTALLED && catalog_at(i); i++) {
        Toolkit toolkit = toolkit_from_release(catalog_at(i));
        if (wish.reach == REACH_ANY || !ranking_why_not_installable(toolkit.version, wish.gpus))
            consider(&wish, &best, toolkit, NULL);
    }
    if (wish.in_use && best.toolkit.version && is_allowed(&wish, &wish.in_use->toolkit))
        best.cures = worst_difference(flaws_of(&wish, &wish.in_use->toolkit),
                                      flaws_of(&wish, &best.toolkit));
    return best;
}
