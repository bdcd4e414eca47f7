// From compute_70 on, the threads of a warp are scheduled independently. Source that was only ever
// built below that may count on them moving in step, so a raise must not change the scheduling.
#include "target/rules.h"

static bool is_old(Arch source)
{
    return source.number < ARCH_INDEPENDENT_THREADS;
}

// Old PTX brings its scheduling to newer GPUs. So does newer SASS that is made from it.
static bool reaches_newer_gpus(Image asked)
{
    return is_old(asked.source) && (asked.kind == KIND_PTX || !is_old(asked.code));
}

int rule_old_scheduling(Replacements replacements)
{
    bool all_are_old = true;
    FOR_EACH (Replacement, replacement, replacements)
        all_are_old &= is_old(replacement->asked.source);
    FOR_EACH (Replacement, replacement, replacements)
        if ((all_are_old || reaches_newer_gpus(replacement->asked)) && !replacement->is_dropped &&
            !is_old(replacement->built.source))
            return replacement->built.source.number;
    return 0;
}
