// An exact list that lacks 860.
#include "answer.h"
__global__ void k(int *p)
{
#if __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900
    p[I] = I + 1;
#endif
}
int main()
{
    return launch_and_check(k);
}
