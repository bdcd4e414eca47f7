// Plain and suffixed PTX for one GPU differ, and the GPU must get the suffixed one.
#include "answer.h"

__global__ void k(int *p)
{
#if defined(__CUDA_ARCH_FEAT_SM90_ALL)
    p[I] = I + 1;
#elif __CUDA_ARCH__ >= 900
    p[I] = -1;
#endif
}

int main()
{
    return launch_and_check(k);
}
