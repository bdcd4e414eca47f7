#include "binary/device_code.h"

#include "binary/archive.h"
#include "binary/cubin.h"
#include "binary/elf.h"

enum { ELF_TYPE_OBJECT = 1, WRAPPER_SIZE = 24, WRAPPER_OF_A_LINK = 2 };

static const char *add_fatbins(Fatbins *fatbins, Span bytes)
{
    Fatbins found = {0};
    bool is_whole = fatbin_read_all(bytes, &found);
    FOR_EACH (Fatbin, fatbin, found)
        if (!fatbin->is_hollow)
            LIST_PUSH(fatbins, *fatbin);
    return is_whole ? NULL : "a fatbin in it is cut short or damaged";
}

static size_t count_links(Span wrappers)
{
    size_t links = 0;
    unsigned char wrapper[WRAPPER_SIZE];
    for (uint64_t at = 0; span_read(wrappers, at, wrapper, sizeof wrapper); at += sizeof wrapper)
        links += span_number(wrapper + 4, 4) == WRAPPER_OF_A_LINK;
    return links;
}

static const char *add_sections(DeviceCode *code, Span file, const Elf *elf)
{
    const char *problem = NULL;
    FOR_EACH (const Section, section, elf->sections) {
        Span bytes;
        bool is_input = text_equal(section->name, "__nv_relfatbin");
        bool is_wrappers = text_equal(section->name, ".nvFatBinSegment");
        if (problem || section->type == ELF_SECTION_WITHOUT_BYTES ||
            (!is_input && !is_wrappers && !text_equal(section->name, ".nv_fatbin")))
            continue;
        if (!span_part(file, section->offset, section->size, &bytes))
            problem = "it is cut short";
        else if (is_wrappers)
            code->links += count_links(bytes);
        else
            problem = add_fatbins(is_input && elf->type != ELF_TYPE_OBJECT ? &code->link_inputs
                                                                           : &code->fatbins,
                                  bytes);
    }
    return problem;
}

static const char *add_elf(DeviceCode *code, Span file)
{
    Elf elf;
    if (!elf_read(file, &elf))
        return "its ELF headers are cut short or damaged";
    if (elf.machine != ELF_MACHINE_CUDA)
        return add_sections(code, file, &elf);
    Fatbin alone = {0};
    Arch arch = cubin_arch(file, &elf);
    if (arch.number < ARCH_LOWEST || arch.number > ARCH_HIGHEST)
        return "it is a cubin for no known GPU";
    LIST_PUSH(&alone.images, (Image){KIND_SASS, arch, .source = arch});
    LIST_PUSH(&code->fatbins, alone);
    return NULL;
}

static const char *add_members(DeviceCode *code, Span file)
{
    Members members = {0};
    const char *problem =
        archive_members(file, &members) ? NULL : "the archive is cut short or damaged";
    FOR_EACH (Span, member, members)
        if (!problem && elf_is(*member))
            problem = add_elf(code, *member);
    return problem;
}

DeviceCode device_code_read(Span file)
{
    DeviceCode code = {0};
    if (elf_is(file))
        code.problem = add_elf(&code, file);
    else if (fatbin_is(file))
        code.problem = add_fatbins(&code.fatbins, file);
    else if (archive_is(file))
        code.problem = add_members(&code, file);
    // A link for PTX alone makes no machine code, and leaves it all to the driver.
    if (!code.fatbins.count)
        code = (DeviceCode){code.link_inputs, .problem = code.problem};
    return code;
}

static Service service_of(Fatbins fatbins, int gpu)
{
    Service service = {RUNS_NATIVELY, 0};
    FOR_EACH (Fatbin, fatbin, fatbins) {
        Runs runs = images_run_on(fatbin->images, gpu);
        service.served += runs != RUNS_NOT;
        service.runs = runs < service.runs ? runs : service.runs;
    }
    return service;
}

Service device_code_service(const DeviceCode *code, int gpu)
{
    Service service = service_of(code->fatbins, gpu);
    bool links_anew = code->link_inputs.count && service_of(code->link_inputs, gpu).runs &&
                      code->fatbins.count - service.served <= code->links;
    return !service.runs && links_anew ? (Service){RUNS_BY_JIT, code->fatbins.count} : service;
}

Images device_code_images(const DeviceCode *code)
{
    Images images = {0};
    const Fatbins lists[] = {code->fatbins, code->link_inputs};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (Fatbin, fatbin, lists[i])
            FOR_EACH (Image, image, fatbin->images)
                images_add(&images, *image);
    return images;
}
