#include "decision/device_link.h"

#include <string.h>

static bool is_old_for_new(Arch source, Arch code)
{
    return source.number < ARCH_INDEPENDENT_THREADS && code.number >= ARCH_INDEPENDENT_THREADS;
}

bool device_link_needs_no_host_info(const Decision *decision, Passes passes)
{
    const Request *request = &decision->request;
    bool has_old_code = false;
    FOR_EACH (const Image, image, decision->plan.images)
        has_old_code |= is_old_for_new(image->source, image->code);
    FOR_EACH (const Pass, pass, passes)
        has_old_code |= is_old_for_new(pass->view, pass->arch);
    return has_old_code && toolkit_has_quirk(&decision->toolkit, QUIRK_NVLINK_DAMAGES_YIELD) &&
           request_makes_object(request) && request_needs_device_link(request);
}

static bool may_link_device_code(const Request *request)
{
    bool may = request_is_relocatable(request) || request_option(request, OPTION_DEVICE_LINK);
    FOR_EACH (const char *, input, request->inputs)
        may |= !request_input_is_source(*input) && !text_equal(*input, "-");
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
        toolkit_has_quirk(&decision->toolkit, QUIRK_NO_IGNORE_HOST_INFO) ||
        !may_link_device_code(&decision->request) || !may_have_old_code_for_new_gpu(decision))
        return (Strings){0};
    // nvlink refuses the two together.
    FOR_EACH (const Argument, argument, decision->request.arguments)
        if (strstr(argument->word.text, "-use-host-info"))
            return (Strings){0};
    return STRINGS("-Xnvlink", "--ignore-host-info");
}
