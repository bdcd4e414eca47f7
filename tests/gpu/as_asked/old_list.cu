// An exact list of old archs.
#include "answer.h"
__global__ void k(int *p)
{
#if __CUDA_ARCH__ == 350 || __CUDA_ARCH__ == 520 || __CUDA_ARCH__ == 610
    p[I] = I + 1;
#endif
}
int main()
{
    return launch_and_check(k);
}
