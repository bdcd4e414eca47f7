#include "binary/device_code.h"

#include "binary/archive.h"
#include "binary/cubin.h"
#include "binary/elf.h"

enum { ELF_TYPE_OBJECT = 1, WRAPPER_SIZE = 24, WRAPPER_OF_A_LINK = 2 };

// What the sections of one ELF file hold. A wrapper registers a fatbin, and they come in one order.
typedef struct {
    Fatbins fatbins, link_inputs;
    LIST(bool) wraps_a_link;
} Contents;

static const char *read_fatbins(Fatbins *fatbins, Span bytes)
{
    return fatbin_read_all(bytes, fatbins) ? NULL : "a fatbin in it is cut short or damaged";
}

static void add_unless_hollow(Fatbins *fatbins, Fatbins found)
{
    FOR_EACH (Fatbin, fatbin, found)
        if (!fatbin->is_hollow)
            LIST_PUSH(fatbins, *fatbin);
}

static void read_wrappers(Contents *contents, Span wrappers)
{
    unsigned char wrapper[WRAPPER_SIZE];
    for (uint64_t at = 0; span_read(wrappers, at, wrapper, sizeof wrapper); at += sizeof wrapper)
        LIST_PUSH(&contents->wraps_a_link, span_number(wrapper + 4, 4) == WRAPPER_OF_A_LINK);
}

static const char *read_sections(Contents *contents, Span file, const Elf *elf)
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
            read_wrappers(contents, bytes);
        else
            problem = read_fatbins(is_input && elf->type != ELF_TYPE_OBJECT ? &contents->link_inputs
                                                                            : &contents->fatbins,
                                   bytes);
    }
    return problem;
}

// A device link without inputs made no code. cuFFT keeps the fatbin of one, and no wrapper.
static void mark_empty_links(Contents *contents)
{
    size_t wrappers = contents->wraps_a_link.count;
    if (contents->link_inputs.count || (wrappers && wrappers != contents->fatbins.count))
        return;
    for (size_t i = 0; i < contents->fatbins.count; i++)
        if (!wrappers || contents->wraps_a_link.items[i])
            contents->fatbins.items[i].is_hollow |= contents->fatbins.items[i].may_be_hollow;
}

static const char *add_sections(DeviceCode *code, Span file, const Elf *elf)
{
    Contents contents = {0};
    const char *problem = read_sections(&contents, file, elf);
    if (elf->type != ELF_TYPE_OBJECT)
        mark_empty_links(&contents);
    add_unless_hollow(&code->fatbins, contents.fatbins);
    add_unless_hollow(&code->link_inputs, contents.link_inputs);
    FOR_EACH (bool, is_link, contents.wraps_a_link)
        code->links += *is_link;
    return problem;
}

static const char *add_fatbins(DeviceCode *code, Span file)
{
    Fatbins found = {0};
    const char *problem = read_fatbins(&found, file);
    add_unless_hollow(&code->fatbins, found);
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
        code.problem = add_fatbins(&code, file);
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
