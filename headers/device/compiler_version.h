/* The version of nvcc as one number, which CUDA 9 turned into an error. Old Eigen and Boost test
 * it. */
#pragma GCC system_header
#ifdef __CUDACC_VER__
#undef __CUDACC_VER__
#define __CUDACC_VER__                                                                             \
    (__CUDACC_VER_MAJOR__ * 10000 + __CUDACC_VER_MINOR__ * 100 + __CUDACC_VER_BUILD__)
#endif
