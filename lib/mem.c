#include "mem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Block {
    union Block *previous;
    max_align_t alignment;
} Block;

static Block *newest;

void *mem_alloc(size_t count, size_t size)
{
    Block *block = count < SIZE_MAX / 2 / size ? calloc(1, sizeof *block + count * size) : NULL;
    if (!block) {
        fputs("nvcc-shim: out of memory\n", stderr);
        exit(1);
    }
    block->previous = newest;
    newest = block;
    return block + 1;
}

void *mem_reserve(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count + 1 < *capacity)
        return items;
    *capacity = 2 * count + 8;
    void *larger = mem_alloc(*capacity, size);
    return items ? memcpy(larger, items, count * size) : larger;
}

void mem_release_all(void)
{
    while (newest) {
        Block *previous = newest->previous;
        free(newest);
        newest = previous;
    }
}
