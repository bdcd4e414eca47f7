// Kernel and host both test the toolkit's version.
#include "answer.h"
__global__ void fast(int *p)
{
#if __CUDA_ARCH__ >= 900 && __CUDACC_VER_MAJOR__ >= 12
    p[I] = I + 1;
#endif
}
__global__ void slow(int *p)
{
    p[I] = I + 1;
}
int main()
{
    int *p = zeros();
    (gpu() >= 90 && __CUDACC_VER_MAJOR__ >= 12 ? fast : slow)<<<N / 64, 64>>>(p);
    return check(p);
}
