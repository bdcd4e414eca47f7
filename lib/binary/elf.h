// The header and the sections of a 64-bit, little-endian ELF file.
#ifndef ELF_H
#define ELF_H

#include "binary/span.h"

enum { ELF_MACHINE_CUDA = 190, ELF_SECTION_SYMBOLS = 2, ELF_SECTION_WITHOUT_BYTES = 8 };

typedef struct {
    const char *name;
    unsigned type, link;
    uint64_t offset, size;
} Section;

typedef struct {
    unsigned type, machine, abi_version, flags;
    LIST(Section) sections;
} Elf;

bool elf_is(Span file);
// False if the file is damaged.
bool elf_read(Span file, Elf *elf);

#endif
