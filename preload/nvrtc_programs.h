// What the library remembers of each NVRTC program, from its creation to its end.
#ifndef NVRTC_PROGRAMS_H
#define NVRTC_PROGRAMS_H

#include <stdbool.h>

typedef struct {
    bool is_ordinary; // its source cannot tell one arch from another
    char *ptx;        // under the name that it asked for, if that target was refused; or NULL
    bool lacks_cubin; // so the PTX stands in for that too
} NvrtcProgram;

// All zero if nothing is known.
NvrtcProgram nvrtc_programs_get(void *program);
// Takes over the PTX, and frees the one before. All zero forgets it. False for want of memory.
bool nvrtc_programs_set(void *program, NvrtcProgram known);

#endif
