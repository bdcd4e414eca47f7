// The container in which nvcc packs the images of one source file.
#ifndef FATBIN_H
#define FATBIN_H

#include "base/mem.h"
#include "binary/span.h"
#include "target/arch.h"

typedef struct {
    Images images;
    bool is_hollow;     // it has no code at all, like the one that every link by nvcc adds
    bool may_be_hollow; // what is not hollow is compressed, and too small to tell by its size
    bool has_entries;   // true with no images if all entries are of kinds that we do not know
    bool is_linked;     // it is in a program or shared library, where LTO IR is of no more use
} Fatbin;
typedef LIST(Fatbin) Fatbins;

bool fatbin_is(Span bytes);
// Adds those that lie one after the other in `bytes`. False if one is damaged.
bool fatbin_read_all(Span bytes, Fatbins *fatbins);
// Flags the entries of one fatbin with the suffixes of `images`, which it was packed from. Entries
// of one kind and number keep their order.
void fatbin_set_suffixes(unsigned char *bytes, size_t length, Images images);

#endif
