// Both branches give the same answer.
#include "answer.h"
__global__ void k(int *p)
{
#if __CUDA_ARCH__ >= 900
    atomicAdd(p + I, I + 1);
#else
    p[I] = I + 1;
#endif
}
int main()
{
    return launch_and_check(k);
}
