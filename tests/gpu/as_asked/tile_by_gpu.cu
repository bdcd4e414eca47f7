// A tile size that the host derives from the real GPU.
#include "answer.h"
#if __CUDA_ARCH__ >= 900
#define ITEMS 4
#else
#define ITEMS 2
#endif
__global__ void k(int *p)
{
    for (int j = 0; j < ITEMS; j++)
        p[I * ITEMS + j] = I * ITEMS + j + 1;
}
int main()
{
    int *p = zeros(), items = gpu() >= 90 ? 4 : 2;
    k<<<N / 64 / items, 64>>>(p);
    return check(p);
}
