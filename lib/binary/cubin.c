#include "binary/cubin.h"

#include "base/pattern.h"
#include "binary/elf.h"

enum { SYMBOL_SIZE = 24, MARKS_A_KERNEL = 0x10, TYPE_FUNCTION = 2, BINDING_GLOBAL = 1 };

// Functions other than kernels do not count: which of them remain differs between releases.
static bool is_export(const unsigned char *symbol, const char *name)
{
    bool is_defined = span_number(symbol + 6, 2) != 0;
    if ((symbol[4] & 0xf) == TYPE_FUNCTION)
        return is_defined && (symbol[5] & MARKS_A_KERNEL);
    return is_defined && symbol[4] >> 4 == BINDING_GLOBAL && *name != '.';
}

static const char *contents(Span file, Section section)
{
    return span_part(file, section.offset, section.size, &file) ? span_copy(file) : NULL;
}

static void add_exports(Strings *exports, Span file, Section table, Section holder)
{
    const unsigned char *symbols = (const unsigned char *)contents(file, table);
    const char *names = contents(file, holder);
    for (uint64_t at = 0; symbols && names && at + SYMBOL_SIZE <= table.size; at += SYMBOL_SIZE) {
        uint64_t name = span_number(symbols + at, 4);
        if (name < holder.size && is_export(symbols + at, names + name))
            LIST_PUSH(exports, names + name);
    }
}

Strings cubin_exports(const char *path)
{
    Strings exports = {0};
    Span file;
    Elf elf;
    if (!span_open(path, &file))
        return exports;
    if (elf_is(file) && elf_read(file, &elf))
        FOR_EACH (Section, section, elf.sections)
            if (section->type == ELF_SECTION_SYMBOLS && section->link < elf.sections.count)
                add_exports(&exports, file, *section, elf.sections.items[section->link]);
    span_close(file);
    return strings_sorted(exports);
}

// From CUDA 13 the suffix is an attribute in a section, and no longer a flag.
static bool has_suffix_attribute(Span file, const Elf *elf)
{
    FOR_EACH (const Section, section, elf->sections) {
        const char *bytes =
            text_equal(section->name, ".nv.compat") ? contents(file, *section) : NULL;
        if (bytes && text_after_marker(bytes, (size_t)section->size, "\2\t\1"))
            return true;
    }
    return false;
}

Arch cubin_arch(Span file, const Elf *elf)
{
    bool is_new = elf->abi_version >= 8;
    bool has_suffix = (elf->flags & (is_new ? 0x8 : 0x800)) || has_suffix_attribute(file, elf);
    return (Arch){(int)(elf->flags >> (is_new ? 8 : 0) & 0xff), has_suffix ? 'a' : 0};
}

bool cubin_is_hollow(Span file)
{
    MemMark mark = mem_mark();
    Elf elf = {0};
    bool is_hollow = file.length <= CUBIN_HOLLOW_SIZE_LIMIT && elf_is(file) && elf_read(file, &elf);
    FOR_EACH (const Section, section, elf.sections)
        is_hollow &= !pattern_any_matches(".text.* .nv.global* .nv.constant3", section->name);
    mem_release_to(mark);
    return is_hollow;
}
