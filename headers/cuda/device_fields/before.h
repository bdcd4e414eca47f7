/* CUDA's own headers keep their names: cuda.h has a clockRate in another struct. */
#pragma GCC system_header
#undef NVCC_SHIM_FIELD
#define NVCC_SHIM_FIELD(name, attribute) name
