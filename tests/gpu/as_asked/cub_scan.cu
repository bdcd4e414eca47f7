// CUB picks its launch by ptxVersion and its tile by __CUDA_ARCH__
#include "answer.h"
#include <cub/device/device_scan.cuh>
enum { M = 1 << 22 };
__global__ void fill(int *q)
{
    q[I] = 1;
}
__global__ void pick(int *q, int *p)
{
    int last = (I + 1) * (M / N);
    p[I] = q[last - 1] == last ? I + 1 : 0;
}
int main()
{
    int *p = zeros(), *q, *r;
    void *t = 0;
    size_t s = 0;
    ok(cudaMalloc(&q, M * 4));
    ok(cudaMalloc(&r, M * 4));
    ok(cudaMemset(r, 0, M * 4));
    fill<<<M / 64, 64>>>(q);
    ok(cub::DeviceScan::InclusiveSum(t, s, q, r, (int)M));
    ok(cudaMalloc(&t, s));
    ok(cub::DeviceScan::InclusiveSum(t, s, q, r, (int)M));
    pick<<<N / 64, 64>>>(r, p);
    return check(p);
}
