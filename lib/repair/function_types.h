// CUDA 12 had a type PFN_cuInit for each driver function. CUDA 13 has only PFN_cuInit_v2000.
#ifndef FUNCTION_TYPES_H
#define FUNCTION_TYPES_H

// Declares the plain names for the types in `header`, the text of cudaTypedefs.h or one of its kin.
// A function whose parameters changed after CUDA 12.0 gets none: the driver would hand out its new
// form, and the program would call that through the old type.
const char *function_types_of(const char *header);

#endif
