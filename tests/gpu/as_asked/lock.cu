// Right on every GPU from Volta on. The spin gives up, so that a deadlock ends as a wrong count.
#include "answer.h"
__device__ int gave_up;
__global__ void count(int *out)
{
    __shared__ int lock;
#ifdef GUARDED
    __shared__ int total;
#else
    __shared__ volatile int total;
#endif
    if (threadIdx.x == 0)
        lock = 0, total = 0;
    __syncthreads();
#if !defined(GUARDED) || __CUDA_ARCH__ >= 700
    long long start = clock64();
    while (atomicCAS(&lock, 0, 1) != 0)
        if (clock64() - start > 400000000) {
            gave_up = 1;
            break;
        }
    __threadfence_block();
    total = total + 1;
    __threadfence_block();
    atomicExch(&lock, 0);
#else
    atomicAdd(&total, 1);
#endif
    __syncthreads();
    if (threadIdx.x == 0)
        *out = total;
}
int main()
{
    int *d, h = 0, stuck = 0;
    ok(cudaMalloc(&d, 4));
    count<<<1, 64>>>(d);
    ok(cudaGetLastError());
    ok(cudaMemcpy(&h, d, 4, cudaMemcpyDeviceToHost));
    ok(cudaMemcpyFromSymbol(&stuck, gave_up, 4));
    printf("count %d of 64, %s\n", h, stuck ? "DEADLOCK" : "no deadlock");
    return h != 64 || stuck;
}
