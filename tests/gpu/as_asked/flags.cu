// Each lane waits for the flag of the lane above it. It gives up, so that a deadlock ends.
#include "answer.h"

__global__ void chain(int *values)
{
    __shared__ volatile int is_ready[33], sums[33];
    int lane = threadIdx.x;
    is_ready[lane] = sums[lane + 1] = 0;
    is_ready[32] = 1;
    __syncthreads();
    for (long long start = clock64(); !is_ready[lane + 1];)
        if (clock64() - start > 400000000)
            break;
    sums[lane] = sums[lane + 1] + 1;
    __threadfence_block();
    is_ready[lane] = 1;
    values[I] = sums[lane] == 32 - lane ? I + 1 : 0;
}

int main()
{
    int *values = zeros();
    chain<<<N / 32, 32>>>(values);
    return check(values);
}
