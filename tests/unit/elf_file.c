#include "elf_file.h"
#include "unit.h"

#include "binary/elf.h"
#include "os/file.h"

#include <string.h>

void bytes_put(Buffer *bytes, size_t at, size_t size, uint64_t number)
{
    while (bytes->length < at + size)
        buffer_add_char(bytes, 0);
    for (size_t i = 0; i < size; i++)
        bytes->bytes[at + i] = (char)(number >> 8 * i);
}

Buffer bytes_of(const char *text)
{
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    return bytes;
}

void bytes_save(const char *path, Buffer bytes)
{
    assert_true(file_replace(path, bytes.bytes, bytes.length, 0600));
}

static size_t add_name(Buffer *names, const char *name)
{
    size_t at = names->length;
    buffer_add_bytes(names, name, strlen(name) + 1);
    return at;
}

static void add_section(Buffer *file, size_t index, ElfSection section)
{
    bytes_put(file, SECTION_AT(index) + 4, 4, section.type);
    bytes_put(file, SECTION_AT(index) + 24, 8, file->length);
    bytes_put(file, SECTION_AT(index) + 32, 8, section.bytes.length);
    bytes_put(file, SECTION_AT(index) + 40, 4, section.link);
    buffer_add_bytes(file, buffer_text(&section.bytes), section.bytes.length);
}

Buffer elf_file_of(unsigned machine, const ElfSection *sections)
{
    Buffer file = bytes_of("\177ELF\2\1"), names = {0};
    size_t count = 2;
    add_name(&names, "");
    for (; sections[count - 2].name; count++)
        bytes_put(&file, SECTION_AT(count), 4, add_name(&names, sections[count - 2].name));
    bytes_put(&file, SECTION_AT(count) - 1, 1, 0);
    bytes_put(&file, 16, 2, 1);
    bytes_put(&file, 18, 2, machine);
    bytes_put(&file, 40, 8, SECTION_AT(0));
    bytes_put(&file, 60, 2, count);
    bytes_put(&file, 62, 2, 1);
    add_section(&file, 1, (ElfSection){.bytes = names});
    for (size_t i = 2; i < count; i++)
        add_section(&file, i, sections[i - 2]);
    return file;
}

Buffer elf_file_with_symbols(unsigned machine, const ElfSymbol *symbols)
{
    Buffer table = {0}, names = {0};
    for (size_t at = 0; symbols->name; symbols++, at += 24) {
        bytes_put(&table, at, 4, add_name(&names, symbols->name));
        bytes_put(&table, at + 4, 1, symbols->info);
        bytes_put(&table, at + 5, 1, symbols->other);
        bytes_put(&table, at + 6, 2, symbols->section);
        bytes_put(&table, at + 16, 8, symbols->size);
    }
    return elf_file_of(machine,
                       (ElfSection[]){{".symtab", table, ELF_SECTION_SYMBOLS, SYMBOL_NAMES},
                                      {".strtab", .bytes = names},
                                      {".bss", .type = ELF_SECTION_WITHOUT_BYTES},
                                      {.name = ".data"},
                                      {0}});
}
