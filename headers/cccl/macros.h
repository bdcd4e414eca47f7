/* Shared by the stand-ins for names of CUB and Thrust.

   Each folder here is one repair. Its cub/config.cuh or thrust/detail/config.h is read in the place
   of the library's own, which every other header of the library includes first. The names
   therefore appear after the project's #defines, and only in files that use the library. */
#pragma once
#pragma GCC system_header

#ifdef __CUDACC__
#define NVCC_SHIM_ANYWHERE __host__ __device__
#else
#define NVCC_SHIM_ANYWHERE
#endif

/* The names stay in a namespace of their own, so that a project's own cub::Max hides ours. */
#define NVCC_SHIM_RESTORED_BEGIN                                                                   \
    namespace nvcc_shim_restored                                                                   \
    {
#define NVCC_SHIM_RESTORED_END                                                                     \
    }                                                                                              \
    using namespace nvcc_shim_restored;
