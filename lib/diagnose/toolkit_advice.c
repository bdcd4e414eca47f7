#include "diagnose/toolkit_advice.h"

#include "base/pattern.h"
#include "base/version.h"

// Their kernels come built, and an old release's do not run on a newer GPU.
#define LIBRARY_NAMES "cusparse* csr* cublas* cusolver* cufft* curand* npp*"

static Wish wish_for(Case of, int from, int to)
{
    const Situation *situation = of.situation;
    bool is_native =
        of.match->error->native || pattern_any_matches(LIBRARY_NAMES, text_lower(of.match->name));
    // Without `run`, the log may come from another toolkit than the one here.
    bool has_failed = situation->is_run || of.log->cuda_version || (!from && !to);
    return (Wish){.gpus = &situation->gpus,
                  .torch_cuda = of.log->is_torch_build ? situation->torch.cuda_version : 0,
                  .in_use = situation->nvcc,
                  .others = situation->others,
                  .reach = REACH_ANY,
                  .from = from,
                  .to = to,
                  .ruled_out = has_failed ? situation_cuda(situation, of.log) : 0,
                  .native_gpu = is_native ? situation_gpu(situation) : 0};
}

static const char *why_none(Wish wish, Choice choice)
{
    if (wish.to && !catalog_find(wish.to))
        return "That release is too old for today's GPUs.";
    if (choice.toolkit.version && choice.flaw == FLAW_TORCH_REFUSES)
        return text_format("The torch here needs CUDA %d, so no such toolkit will do.",
                           version_major(wish.torch_cuda));
    if (!wish.gpus->devices.count)
        return "No such toolkit can work here.";
    return text_format("No such toolkit can serve the %s GPU%s.",
                       arch_capability(wish.gpus->devices.items[0].number),
                       wish.gpus->driver_version ? " with this driver" : "");
}

Choice toolkit_advice(Case of, int from, int to)
{
    Wish wish = wish_for(of, from, to);
    // The toolkit that failed is one that should do, so its release is not the trouble.
    if ((from || to) && wish.ruled_out && wish.ruled_out >= from && (!to || wish.ruled_out <= to))
        return (Choice){0};
    if (to)
        LIST_PUSH(of.remarks, text_format("CUDA %s is the last that builds it.", version_text(to)));
    Choice choice = ranking_best(wish);
    if (!choice.toolkit.version || !ranking_can_work(choice.flaw)) {
        LIST_PUSH(of.remarks, why_none(wish, choice));
        return (Choice){0};
    }
    bool is_by_hand = ranking_why_not_installable(choice.toolkit.version, wish.gpus);
    if (!choice.nvcc)
        LIST_PUSH(of.remarks,
                  text_format(is_by_hand ? "First install CUDA %s from NVIDIA, since --cuda cannot."
                                         : "--cuda downloads CUDA %s, with no need for root.",
                              version_text(choice.toolkit.version)));
    return choice;
}
