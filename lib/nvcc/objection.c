#include "nvcc/objection.h"

#include "nvcc/spelling.h"

#include <string.h>

Note objection_to_tiles(const Request *request, Images images)
{
    FOR_EACH (Image, image, images)
        if (image->source.number >= ARCH_LOWEST_FOR_TILES)
            return (Note){0};
    return (Note){request_is_tile_only(request) ? NOTE_TILES_NEED_MORE : NOTE_NONE,
                  .number = ARCH_LOWEST_FOR_TILES};
}

Note objection_to_families(const Toolkit *toolkit, Images images)
{
    if (images_have_collision(images))
        return (Note){.type = NOTE_COLLISION};
    FOR_EACH (Image, image, images)
        if (toolkit_refuses_family_code(toolkit, *image))
            return (Note){NOTE_FAMILY_FROM_PLAIN, .image = *image};
    return (Note){0};
}

static bool has_lto_code(const Option *option)
{
    const char *codes =
        option->meaning == OPTION_GENCODE ? strstr(option->value, "code=") : option->value;
    return option->meaning != OPTION_ARCH && codes && strstr(codes, "lto_");
}

static Note objection_to_lto(const Request *request, const Toolkit *toolkit, const char *arch)
{
    bool is_lto_arch = text_after(arch, "lto_"), has_code = false;
    if (request_uses_lto(request) && request_compiles_source(request))
        return is_lto_arch && toolkit_has_quirk(toolkit, QUIRK_LTO_ARCH_FAILS_WITH_DLTO)
                   ? (Note){NOTE_NOT_IN_LTO_COMPILE, .text = text_format("-arch=%s", arch)}
                   : (Note){0};
    if (!request_compiles_cuda(request) || !request_makes_object(request) ||
        request_is_relocatable(request))
        return (Note){0};
    FOR_EACH (const Option, option, request->targets)
        has_code |= has_lto_code(option);
    bool needs_rdc = (is_lto_arch && toolkit_has_quirk(toolkit, QUIRK_LTO_ARCH_NEEDS_RDC)) ||
                     (has_code && toolkit_has_quirk(toolkit, QUIRK_LTO_CODE_NEEDS_RDC));
    return (Note){.type = needs_rdc ? NOTE_LTO_NEEDS_RDC : NOTE_NONE};
}

// nvcc takes sm_100 from compute_100f for sm_100f, but not lto_100 for lto_100f.
static Note objection_to_plain_lto(const Option *option, const char *arch)
{
    Pairs pairs = {0};
    if (option->meaning == OPTION_GENCODE)
        spelling_pairs(option->value, &pairs);
    else if (option->meaning == OPTION_CODE)
        LIST_PUSH(&pairs, (Pair){spelling_names(arch), .codes = spelling_names(option->value)});
    FOR_EACH (Pair, pair, pairs)
        FOR_EACH (TargetName, source, pair->sources)
            FOR_EACH (TargetName, code, pair->codes)
                if (source->arch.suffix == 'f' && code->kind == KIND_LTO && !code->arch.suffix)
                    return (Note){NOTE_IMPOSSIBLE_IMAGE, .text = option->value,
                                  .image = {KIND_LTO, code->arch, .source = source->arch}};
    return (Note){0};
}

Note objection_to_options(const Request *request, const Toolkit *toolkit)
{
    const char *arch =
        request_option(request, OPTION_ARCH) ? request_value(request, OPTION_ARCH) : "";
    FOR_EACH (const Option, option, request->targets) {
        Note plain_lto = has_lto_code(option) ? objection_to_plain_lto(option, arch) : (Note){0};
        if (plain_lto.type)
            return plain_lto;
        if (option->meaning != OPTION_CODE || !strchr(option->value, '_'))
            continue;
        if (!strchr(arch, '_') || (text_after(arch, "lto_") && strstr(option->value, "compute_")))
            return (Note){NOTE_REAL_ARCH_BESIDE_CODE, .text = text_format("-arch=%s", arch)};
    }
    return objection_to_lto(request, toolkit, arch);
}

Note objection_to_plan(const Plan *plan)
{
    static const NoteType types[] = {[OBSTACLE_NONE] = NOTE_NONE,
                                     [OBSTACLE_SEVERAL_TARGETS] = NOTE_SEVERAL_TARGETS,
                                     [OBSTACLE_CUBIN_WITHOUT_SASS] = NOTE_CUBIN_WITHOUT_SASS,
                                     [OBSTACLE_UNBUILDABLE] = NOTE_UNBUILDABLE};
    return (Note){types[plan->obstacle], .image = plan->unbuildable};
}
