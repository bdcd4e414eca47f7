// Makes small ELF files, sound ones and damaged ones.
#ifndef ELF_FILE_H
#define ELF_FILE_H

#include "base/text.h"

enum { MACHINE_X86_64 = 62 };

// The table of sections follows the header. The first is empty and the second has their names.
#define SECTION_AT(index) (64 + 64 * (index))
enum { SYMBOL_TABLE = 2, SYMBOL_NAMES, IN_BSS, IN_DATA };

typedef struct {
    const char *name;
    Buffer bytes;
    unsigned type, link;
} ElfSection;

typedef struct {
    const char *name;
    unsigned info, section, size, other;
} ElfSymbol;

enum { LOCAL_VARIABLE = 0x01, SOURCE_NAME = 0x04, VARIABLE = 0x11, FUNCTION = 0x12 };

// Each list ends in a zeroed item.
Buffer elf_file_of(unsigned machine, const ElfSection *sections);
Buffer elf_file_with_symbols(unsigned machine, const ElfSymbol *symbols);

// Sets a little-endian number, and pads the bytes up to it with zeros.
void bytes_put(Buffer *bytes, size_t at, size_t size, uint64_t number);
Buffer bytes_of(const char *text);
void bytes_save(const char *path, Buffer bytes);

#endif
