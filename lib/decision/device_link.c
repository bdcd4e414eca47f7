#include "decision/device_link.h"

#include "base/pattern.h"

#include <string.h>

static bool may_link_device_code(const Request *request)
{
    bool may = request_is_relocatable(request) || request_option(request, OPTION_DEVICE_LINK);
    FOR_EACH (const char *, input, request->inputs)
        may |= !pattern_any_matches("*.cu *.c *.cc *.cpp *.cxx -", *input);
    return may && (request_links(request) || request_option(request, OPTION_DEVICE_LINK));
}

// A link that names no target may be of objects that did name an old one.
static bool may_have_old_code_for_new_gpu(const Decision *decision)
{
    bool has_old = !decision->request.targets.count, has_new = false;
    FOR_EACH (const Image, image, decision->reading.order.images)
        has_old |= image->source.number < ARCH_INDEPENDENT_THREADS;
    FOR_EACH (const Image, image, decision->plan.images)
        has_new |= image->code.number >= ARCH_INDEPENDENT_THREADS;
    return has_old && has_new;
}

Strings device_link_options(const Decision *decision)
{
    if (!toolkit_has_quirk(&decision->toolkit, QUIRK_NVLINK_DAMAGES_YIELD) ||
        !may_link_device_code(&decision->request) || !may_have_old_code_for_new_gpu(decision))
        return (Strings){0};
    // nvlink refuses the two together.
    FOR_EACH (const Argument, argument, decision->request.arguments)
        if (strstr(argument->word.text, "-use-host-info"))
            return (Strings){0};
    return STRINGS("-Xnvlink", "--ignore-host-info");
}
