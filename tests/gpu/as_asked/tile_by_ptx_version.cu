// As in CUB, the host asks for ptxVersion.
#include "answer.h"
#if __CUDA_ARCH__ < 900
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
    int *p = zeros();
    cudaFuncAttributes a;
    ok(cudaFuncGetAttributes(&a, k));
    k<<<N / 64 / (a.ptxVersion < 90 ? 4 : 2), 64>>>(p);
    return check(p);
}
