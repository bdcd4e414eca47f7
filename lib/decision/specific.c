#include "decision/specific.h"

static bool is_built_as_asked(const Decision *decision, Arch plain)
{
    const Pass *pass = passes_find(decision->steps.passes, plain);
    if (pass && (pass->newer.count || pass->keeps_step || !arch_equal(pass->view, plain)))
        return false;
    return images_highest_source(decision->reading.order.images, plain.number) == plain.number;
}

// `a` code runs on one kind of GPU.
static bool serves_another_gpu(const Decision *decision, Arch plain)
{
    FOR_EACH (const Gpu, gpu, decision->gpus.devices) {
        const Image *loaded = images_loaded_by(plan_output(&decision->plan), gpu->number);
        if (loaded && arch_equal(loaded->source, plain) &&
            !arch_same_chip(plain.number, gpu->number))
            return true;
    }
    return false;
}

bool specific_target_add(Changes *changes, const Decision *failed, const char *name)
{
    ImageKind kind;
    Arch plain;
    // The device link, in another command, would still be for the plain target.
    if (request_needs_device_link(&failed->request) || !arch_parse_name(name, &kind, &plain) ||
        plain.suffix || numbers_contain(changes->specific_targets, plain.number))
        return false;
    if (!toolkit_has(&failed->toolkit, KIND_SASS, (Arch){plain.number, 'a'}) ||
        !is_built_as_asked(failed, plain) || serves_another_gpu(failed, plain))
        return false;
    LIST_PUSH(&changes->specific_targets, plain.number);
    LIST_PUSH(&changes->notes, (Note){NOTE_SPECIFIC_TARGET, .number = plain.number});
    return true;
}
