#include "binary/device_code.h"

#include "base/pattern.h"
#include "binary/archive.h"
#include "binary/cubin.h"
#include "binary/elf.h"
#include "binary/ptx_file.h"

enum {
    ELF_TYPE_OBJECT = 1,
    WRAPPER_SIZE = 24,
    WRAPPER_OF_A_LINK = 2,
    PART_LIMIT = 16, // a linker merges sections of one name, so real files have three at most
};

typedef enum { PART_FATBINS, PART_LINK_INPUTS, PART_WRAPPERS, PART_NONE } PartKind;

// What an ELF file's headers say about device code. It points to no allocated memory, so the
// headers, which may take megabytes for each member of an archive, can be released.
typedef struct {
    bool is_linked;
    Arch cubin_arch; // if the file is a cubin
    size_t part_count;
    struct {
        PartKind kind;
        Span bytes;
    } parts[PART_LIMIT];
} Outline;

// What the sections of one ELF file hold. A wrapper registers a fatbin, and they come in one order.
typedef struct {
    Fatbins fatbins, link_inputs;
    LIST(bool) wraps_a_link;
} Contents;

static bool is_known_arch(Arch arch)
{
    return arch.number >= ARCH_LOWEST && arch.number <= ARCH_HIGHEST;
}

static void add_lone_image(DeviceCode *code, Image image)
{
    Fatbin alone = {0};
    LIST_PUSH(&alone.images, image);
    LIST_PUSH(&code->fatbins, alone);
}

static void read_fatbins(DeviceCode *code, Fatbins *fatbins, Span bytes)
{
    if (!fatbin_read_all(bytes, fatbins))
        code->problem = "a fatbin in it is cut short or damaged";
}

static void add_unless_hollow(DeviceCode *code, Fatbins *fatbins, Fatbins found, bool is_linked)
{
    FOR_EACH (Fatbin, fatbin, found) {
        fatbin->is_linked = is_linked;
        if (!fatbin->is_hollow)
            LIST_PUSH(fatbins, *fatbin);
        else if (fatbin->has_entries && !fatbin->images.count)
            code->hidden = "a fatbin in it has only code of a kind that check does not know";
    }
}

static void read_wrappers(Contents *contents, Span wrappers)
{
    unsigned char wrapper[WRAPPER_SIZE];
    for (uint64_t at = 0; span_read(wrappers, at, wrapper, sizeof wrapper); at += sizeof wrapper)
        LIST_PUSH(&contents->wraps_a_link, span_number(wrapper + 4, 4) == WRAPPER_OF_A_LINK);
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

static void add_parts(DeviceCode *code, const Outline *outline)
{
    Contents contents = {0};
    for (size_t i = 0; i < outline->part_count; i++) {
        PartKind kind = outline->parts[i].kind;
        bool is_input = kind == PART_LINK_INPUTS && outline->is_linked;
        if (kind == PART_WRAPPERS)
            read_wrappers(&contents, outline->parts[i].bytes);
        else
            read_fatbins(code, is_input ? &contents.link_inputs : &contents.fatbins,
                         outline->parts[i].bytes);
    }
    if (outline->is_linked)
        mark_empty_links(&contents);
    add_unless_hollow(code, &code->fatbins, contents.fatbins, outline->is_linked);
    add_unless_hollow(code, &code->link_inputs, contents.link_inputs, true);
    FOR_EACH (bool, is_link, contents.wraps_a_link)
        code->links += *is_link;
}

static PartKind part_kind(const char *section_name)
{
    return text_equal(section_name, ".nv_fatbin")         ? PART_FATBINS
           : text_equal(section_name, "__nv_relfatbin")   ? PART_LINK_INPUTS
           : text_equal(section_name, ".nvFatBinSegment") ? PART_WRAPPERS
                                                          : PART_NONE;
}

// With -flto, gcc packs a file's fatbin into its own format, under the name of nvcc's variable.
static bool has_fatbin_in_host_lto(const Elf *elf)
{
    FOR_EACH (const Section, section, elf->sections)
        if (pattern_any_matches(".gnu.lto__ZL15__fatDeviceText* .gnu.lto___fatDeviceText*",
                                section->name))
            return true;
    return false;
}

static void find_parts(DeviceCode *code, Span file, const Elf *elf, Outline *outline)
{
    FOR_EACH (const Section, section, elf->sections) {
        PartKind kind = part_kind(section->name);
        if (kind == PART_NONE)
            continue;
        if (section->type == ELF_SECTION_WITHOUT_BYTES)
            code->hidden = "it holds only debug information; name the program or library itself";
        else if (outline->part_count == PART_LIMIT)
            code->problem = "it has too many sections with fatbins";
        else if (!span_part(file, section->offset, section->size,
                            &outline->parts[outline->part_count].bytes))
            code->problem = "it is cut short";
        else
            outline->parts[outline->part_count++].kind = kind;
    }
    if (!elf->sections.count)
        code->hidden = "its table of sections was stripped, so its fatbins cannot be found";
    else if (!outline->part_count && has_fatbin_in_host_lto(elf))
        code->hidden = "-flto hides its device code; name the program or library that it goes into";
}

static Outline read_outline(DeviceCode *code, Span file)
{
    MemMark mark = mem_mark();
    Outline outline = {0};
    Elf elf;
    if (!elf_read(file, &elf)) {
        code->problem = "its ELF headers are cut short or damaged";
    } else if (elf.machine != ELF_MACHINE_CUDA) {
        outline.is_linked = elf.type != ELF_TYPE_OBJECT;
        find_parts(code, file, &elf, &outline);
    } else if (!is_known_arch(outline.cubin_arch = cubin_arch(file, &elf))) {
        code->problem = "it is a cubin for no known GPU";
    }
    mem_release_to(mark);
    return outline;
}

static void add_elf(DeviceCode *code, Span file)
{
    Outline outline = read_outline(code, file);
    if (is_known_arch(outline.cubin_arch))
        add_lone_image(code, (Image){KIND_SASS, outline.cubin_arch, .source = outline.cubin_arch});
    else
        add_parts(code, &outline);
}

static void add_fatbins(DeviceCode *code, Span file)
{
    Fatbins found = {0};
    read_fatbins(code, &found, file);
    add_unless_hollow(code, &code->fatbins, found, false);
}

static void add_ptx(DeviceCode *code, Span file)
{
    Image image;
    if (ptx_file_image(file, &image) && is_known_arch(image.code))
        add_lone_image(code, image);
    else
        code->problem = "it is PTX with no known .target";
}

static void add_members(DeviceCode *code, Span file)
{
    Members members = {0};
    if (!archive_members(file, &members))
        code->problem = "the archive is cut short or damaged";
    FOR_EACH (Span, member, members) {
        if (code->problem)
            return;
        if (elf_is(*member))
            add_elf(code, *member);
        else if (fatbin_is(*member))
            add_fatbins(code, *member);
        else if (!span_is_text(*member))
            code->hidden = "a member of the archive is no 64-bit Linux object";
    }
}

bool device_code_knows_kind(Span file)
{
    return elf_is(file) || fatbin_is(file) || archive_is(file) || ptx_file_is(file);
}

DeviceCode device_code_read(Span file)
{
    DeviceCode code = {0};
    if (elf_is(file))
        add_elf(&code, file);
    else if (fatbin_is(file))
        add_fatbins(&code, file);
    else if (archive_is(file))
        add_members(&code, file);
    else if (ptx_file_is(file))
        add_ptx(&code, file);
    // A link for PTX alone makes no machine code, and leaves it all to the driver.
    if (!code.fatbins.count)
        code = (DeviceCode){code.link_inputs, .problem = code.problem, .hidden = code.hidden};
    return code;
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
