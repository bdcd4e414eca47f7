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
} Fatbin;
typedef LIST(Fatbin) Fatbins;

bool fatbin_is(Span bytes);
// Adds those that lie one after the other in `bytes`. False if one is damaged.
bool fatbin_read_all(Span bytes, Fatbins *fatbins);

#endif
