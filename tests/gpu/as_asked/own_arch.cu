// Several targets that collapse onto one: the GPU must get the body of its own arch.
#include "answer.h"
__global__ void k(int *p, int arch)
{
#ifdef __CUDA_ARCH__
    p[I] = I + 1 + __CUDA_ARCH__ - arch;
#endif
}
int main()
{
    int *p = zeros();
    k<<<N / 64, 64>>>(p, gpu() * 10);
    return check(p);
}
