#include "diagnose/other_toolkit.h"

#include "base/pattern.h"
#include "base/version.h"

// Their kernels come built, and an old release's do not run on a newer GPU.
#define LIBRARY_NAMES "cusparse* csr* cublas* cusolver* cufft* curand* npp*"

typedef struct {
    int from, to;   // 0 for no limit
    int ruled_out;  // the release that has just failed, or 0
    int native_gpu; // that the toolkit must know, or 0
    Needs needs;
} Wanted;

static bool is_in_range(const Wanted *wanted, int version)
{
    return version >= wanted->from && (!wanted->to || version <= wanted->to);
}

static bool suits(const Wanted *wanted, const Toolkit *toolkit)
{
    int torch_cuda = wanted->needs.torch_cuda;
    return is_in_range(wanted, toolkit->version) && toolkit->version != wanted->ruled_out &&
           choice_can_serve(wanted->needs, toolkit, wanted->native_gpu) &&
           (!torch_cuda || version_major(torch_cuda) == version_major(toolkit->version));
}

static const Nvcc *best_installed(const Wanted *wanted, const Situation *situation)
{
    if (situation->nvcc && suits(wanted, &situation->nvcc->toolkit))
        return situation->nvcc;
    Compilers suitable = {0};
    FOR_EACH (const Nvcc, other, situation->others)
        if (suits(wanted, &other->toolkit))
            LIST_PUSH(&suitable, *other);
    return choice_best(wanted->needs, suitable, wanted->native_gpu);
}

static const Release *newest_release(const Wanted *wanted)
{
    const Release *newest = NULL;
    for (size_t i = 0; catalog_at(i); i++) {
        Toolkit toolkit = toolkit_from_release(catalog_at(i));
        newest = suits(wanted, &toolkit) ? catalog_at(i) : newest;
    }
    return newest;
}

// The newest of the nearest major release that knows the GPU, since each major one breaks old
// source.
static const Release *release_to_install(const Wanted *wanted, const Situation *situation)
{
    if (!situation->nvcc || wanted->to)
        return newest_release(wanted);
    Wanted near = *wanted;
    near.native_gpu = situation_gpu(situation);
    for (size_t i = 0; catalog_at(i); i++) {
        near.to = version_parse(catalog_at(i)->version);
        int next = catalog_at(i + 1) ? version_parse(catalog_at(i + 1)->version) : 0;
        bool ends_major = version_major(next) != version_major(near.to);
        if (!ends_major || near.to < situation->nvcc->toolkit.version)
            continue;
        const Release *release = newest_release(&near);
        if (release)
            return release;
    }
    return newest_release(wanted);
}

static Wanted wanted_for(Case of, int from, int to)
{
    const Situation *situation = of.situation;
    const KnownError *error = of.match->error;
    bool is_native =
        error->native || pattern_any_matches(LIBRARY_NAMES, text_lower(of.match->name));
    Wanted wanted = {
        .from = from,
        .to = to,
        .native_gpu = is_native ? situation_gpu(situation) : 0,
        .needs = {&situation->gpus, of.log->is_torch_build ? situation->torch.cuda_version : 0}};
    // Without `run`, the log may come from another toolkit than the one here.
    if (situation->is_run || of.log->cuda_version || (!from && !to))
        wanted.ruled_out = situation_cuda(situation, of.log);
    return wanted;
}

static const char *why_none(const Wanted *wanted, const Situation *situation)
{
    if (!catalog_find(wanted->to) && wanted->to)
        return "That release is too old for today's GPUs.";
    Wanted without_torch = *wanted;
    without_torch.needs.torch_cuda = 0;
    if (newest_release(&without_torch))
        return text_format("The torch here needs CUDA %d, so no such toolkit will do.",
                           version_major(wanted->needs.torch_cuda));
    return text_format("No such toolkit can serve the %s GPU%s.",
                       arch_capability(situation_gpu(situation)),
                       situation->gpus.driver_version ? " with this driver" : "");
}

const char *other_toolkit_choose(Case of, int from, int to)
{
    Wanted wanted = wanted_for(of, from, to);
    // The toolkit that failed is one that should do, so its release is not the trouble.
    if ((wanted.from || wanted.to) && wanted.ruled_out && is_in_range(&wanted, wanted.ruled_out))
        return NULL;
    if (wanted.to)
        LIST_PUSH(of.remarks,
                  text_format("CUDA %s is the last that builds it.", version_text(wanted.to)));
    const Nvcc *installed = best_installed(&wanted, of.situation);
    const Release *release = release_to_install(&wanted, of.situation);
    if (installed)
        return installed->path;
    if (!release) {
        LIST_PUSH(of.remarks, why_none(&wanted, of.situation));
        return NULL;
    }
    LIST_PUSH(of.remarks, text_format("CUDA %s must be installed first.", release->version));
    return text_format("/usr/local/cuda-%s", release->version);
}
