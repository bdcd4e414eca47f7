// The divergent work and the exchange are in functions of their own.
#include "step.cuh"

__device__ __noinline__ unsigned diverge(unsigned *turns)
{
    return work(turns, I);
}

__device__ __noinline__ unsigned neighbour(volatile unsigned *slots, unsigned value)
{
    slots[threadIdx.x] = value;
    return slots[threadIdx.x ^ 1];
}

__global__ void exchange(unsigned *turns, int *values, int count)
{
    __shared__ unsigned slots[64];
    for (int round = 0; round < 4; round++) {
        if (I >= count)
            return;
        values[I] += neighbour(slots, diverge(turns) + round) == expect(I ^ 1) + round;
    }
    values[I] += I - 3;
}

int main()
{
    int *values = zeros();
    exchange<<<N / 64 + 1, 64>>>((unsigned *)zeros(), values, N);
    return check(values);
}
