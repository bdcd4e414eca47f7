// Machine code for one GPU, in an ELF file.
#ifndef CUBIN_H
#define CUBIN_H

#include "base/text.h"
#include "binary/elf.h"
#include "target/arch.h"

// A larger one is taken to have code, which spares reading the sections of every real cubin.
enum { CUBIN_HOLLOW_SIZE_LIMIT = 16 << 10 };

// The kernels and variables that the host can reach in it, sorted. None if it cannot be read.
Strings cubin_exports(const char *path);
// An `f` target is not told from the plain one; the same GPUs run both.
Arch cubin_arch(Span file, const Elf *elf);
// Whether it has neither code nor variables.
bool cubin_is_hollow(Span file);

#endif
