// The kernel is empty below 700, and the host goes by the real GPU.
#include "answer.h"
__global__ void fast(int *p)
{
#if __CUDA_ARCH__ >= 700
    p[I] = I + 1;
#endif
}
__global__ void slow(int *p)
{
    p[I] = I + 1;
}
int main()
{
    return launch_and_check(gpu() >= 70 ? fast : slow);
}
