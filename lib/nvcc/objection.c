#include "nvcc/objection.h"

#include <string.h>

Note objection_to_families(const Toolkit *toolkit, Images images)
{
    if (images_have_collision(images))
        return (Note){.type = NOTE_COLLISION};
    FOR_EACH (Image, image, images)
        if (toolkit_refuses_family_code(toolkit, *image))
            return (Note){NOTE_FAMILY_FROM_PLAIN, .image = *image};
    return (Note){0};
}

Note objection_to_lto(const Request *request, const Toolkit *toolkit, const Reading *reading)
{
    if (reading->order.is_lto_compile && reading->arch_kind == KIND_LTO &&
        toolkit_has_quirk(toolkit, QUIRK_LTO_ARCH_FAILS_WITH_DLTO))
        return (Note){NOTE_NOT_IN_LTO_COMPILE,
                      .text = text_format("-arch=%s", request_value(request, OPTION_ARCH))};
    return objection_to_lto_code(request, toolkit, reading, reading->order.images);
}

Note objection_to_lto_code(const Request *request, const Toolkit *toolkit, const Reading *reading,
                           Images images)
{
    bool is_lto_arch = reading->arch_kind == KIND_LTO;
    if (!request_compiles_cuda(request) || !request_makes_object(request) ||
        request_is_relocatable(request) || reading->order.is_lto_compile)
        return (Note){0};
    FOR_EACH (Image, image, images) {
        Quirk quirk =
            image->is_primary && is_lto_arch ? QUIRK_LTO_ARCH_NEEDS_RDC : QUIRK_LTO_CODE_NEEDS_RDC;
        if (image->kind == KIND_LTO && toolkit_has_quirk(toolkit, quirk))
            return (Note){NOTE_LTO_NEEDS_RDC, .image = *image};
    }
    return (Note){0};
}

Note objection_to_codes(const Request *request)
{
    const char *arch = request_value(request, OPTION_ARCH);
    FOR_EACH (const Option, option, request->targets)
        if (option->meaning == OPTION_CODE && strchr(option->value, '_') && arch &&
            !strchr(arch, '_'))
            return (Note){NOTE_REAL_ARCH_BESIDE_CODE, .text = text_format("-arch=%s", arch)};
    return (Note){0};
}

Note objection_to_plan(const Plan *plan)
{
    static const NoteType types[] = {[OBSTACLE_NONE] = NOTE_NONE,
                                     [OBSTACLE_SEVERAL_TARGETS] = NOTE_SEVERAL_TARGETS,
                                     [OBSTACLE_CUBIN_WITHOUT_SASS] = NOTE_CUBIN_WITHOUT_SASS,
                                     [OBSTACLE_UNBUILDABLE] = NOTE_UNBUILDABLE};
    return (Note){types[plan->obstacle], .image = plan->unbuildable};
}
