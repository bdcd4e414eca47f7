// Only the kernel tests the version: the host assumes that a 9.0 GPU means CUDA 11.8 or later.
#include "answer.h"
__global__ void fast(int *p)
{
#if __CUDA_ARCH__ >= 900 && __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1108
    p[I] = I + 1;
#endif
}
__global__ void slow(int *p)
{
    p[I] = I + 1;
}
int main()
{
    return launch_and_check(gpu() >= 90 ? fast : slow);
}
