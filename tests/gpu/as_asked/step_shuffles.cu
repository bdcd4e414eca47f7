// Old shuffles and a vote after divergent work, and an overload that must not call itself.
#include "step.cuh"

__device__ inline unsigned short __shfl(unsigned short value, int lane)
{
    return __shfl((int)value, lane);
}

__global__ void exchange(unsigned *turns, int *values)
{
    unsigned sum = work(turns, I), wanted = 0;
    for (int distance = 16; distance; distance /= 2)
        sum += __shfl_xor(sum, distance);
    for (int lane = 0; lane < 32; lane++)
        wanted += expect(I / 32 * 32 + lane);
    bool is_right = sum == wanted && __shfl((unsigned short)I, 7) == I / 32 * 32 + 7;
    values[I] = __ballot(is_right) == ~0u ? I + 1 : 0;
}

int main()
{
    int *values = zeros();
    exchange<<<N / 64, 64>>>((unsigned *)zeros(), values);
    return check(values);
}
