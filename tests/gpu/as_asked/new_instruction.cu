// The kernel is empty below 900, and the body needs an sm_90 instruction.
#include "answer.h"
__global__ void fast(int *p)
{
#if __CUDA_ARCH__ >= 900
    int r;
    asm("max.relu.s32 %0, %1, %2;" : "=r"(r) : "r"(I + 1), "r"(-5));
    p[I] = r;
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
