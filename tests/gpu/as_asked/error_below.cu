// #error below 900
#include "answer.h"
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
#error this file is for Hopper
#endif
__global__ void k(int *p)
{
    p[I] = I + 1;
}
int main()
{
    return launch_and_check(k);
}
