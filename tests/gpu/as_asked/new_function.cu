// A function that only newer headers declare, with a fallback.
#include "answer.h"
__device__ float2 sums[N];
__global__ void k(int *p)
{
#if __CUDA_ARCH__ >= 900
    atomicAdd(sums + I, make_float2(I, 1));
#else
    atomicAdd(&sums[I].x, I);
    atomicAdd(&sums[I].y, 1);
#endif
    p[I] = atomicAdd(&sums[I].x, 0) + atomicAdd(&sums[I].y, 0);
}
int main()
{
    return launch_and_check(k);
}
