#include "toolkits/choice.h"

#include "base/version.h"
#include "os/fs.h"
#include "toolkits/inventory.h"
#include "toolkits/locate.h"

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

bool choice_can_serve(Needs needs, const Toolkit *toolkit, int gpu)
{
    Numbers gpus = gpus_numbers(needs.gpus), targets = toolkit_numbers(toolkit);
    bool has_dropped_all =
        !targets.count || (gpus.count && gpus.items[gpus.count - 1] < targets.items[0]);
    return !has_dropped_all && (!gpu || toolkit_number_for(toolkit, KIND_SASS, gpu)) &&
           gpus_driver_loads(needs.gpus, toolkit->version, gpu ? RUNS_NATIVELY : RUNS_BY_JIT);
}

static int gpus_unknown(Needs needs, const Toolkit *toolkit)
{
    Numbers gpus = gpus_numbers(needs.gpus);
    int unknown = 0;
    FOR_EACH (int, gpu, gpus)
        unknown += !toolkit_number_for(toolkit, KIND_SASS, *gpu);
    return unknown;
}

// How far the toolkit falls short in one respect.
static int shortfall(Needs needs, const Toolkit *toolkit, ChoiceReason respect)
{
    if (respect == CHOICE_FOR_TORCH)
        return needs.torch_cuda &&
               version_major(toolkit->version) != version_major(needs.torch_cuda);
    if (respect == CHOICE_FOR_DRIVER)
        return !gpus_driver_loads(needs.gpus, toolkit->version, RUNS_BY_JIT);
    return gpus_unknown(needs, toolkit);
}

static const ChoiceReason weightiest_first[] = {CHOICE_FOR_TORCH, CHOICE_FOR_DRIVER,
                                                CHOICE_FOR_GPU};

ChoiceReason choice_shortcoming(Needs needs, const Toolkit *toolkit)
{
    for (size_t i = 0; i < COUNT_OF(weightiest_first); i++)
        if (shortfall(needs, toolkit, weightiest_first[i]))
            return weightiest_first[i];
    return CHOICE_IS_FINE;
}

ChoiceReason choice_reason(Needs needs, const Toolkit *in_use, const Toolkit *other)
{
    for (size_t i = 0; i < COUNT_OF(weightiest_first); i++) {
        int gain = shortfall(needs, in_use, weightiest_first[i]) -
                   shortfall(needs, other, weightiest_first[i]);
        if (gain)
            return gain > 0 ? weightiest_first[i] : CHOICE_IS_FINE;
    }
    return CHOICE_IS_FINE;
}

bool choice_is_better(Needs needs, const Toolkit *left, const Toolkit *right)
{
    if (choice_reason(needs, right, left) || choice_reason(needs, left, right))
        return choice_reason(needs, right, left);
    if ((left->version == needs.torch_cuda) != (right->version == needs.torch_cuda))
        return left->version == needs.torch_cuda;
    return left->version > right->version;
}

const Nvcc *choice_best(Needs needs, Compilers compilers, int gpu)
{
    const Nvcc *best = NULL;
    FOR_EACH (const Nvcc, nvcc, compilers)
        if (choice_can_serve(needs, &nvcc->toolkit, gpu) &&
            (!best || choice_is_better(needs, &nvcc->toolkit, &best->toolkit)))
            best = nvcc;
    return best;
}
