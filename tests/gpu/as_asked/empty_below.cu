// The kernel is empty below 900, and the host goes by the real GPU.
#include "answer.h"
__global__ void fast(int *p)
{
#if __CUDA_ARCH__ >= 900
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
