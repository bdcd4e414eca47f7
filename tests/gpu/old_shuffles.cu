// Shuffles and votes without _sync, after the lanes of a warp have drifted apart.
#include "in_step.cuh"

#include <cuda_fp16.h>
#include <stdio.h>

__device__ unsigned value_of(unsigned lane)
{
    unsigned value = lane;
    for (unsigned round = lane * 29 % 83; round; round--)
        value = value * 5 + 3;
    return value;
}

__global__ void exchange(unsigned *counters, unsigned *wrong)
{
    unsigned lane = threadIdx.x % LANES, value = after_a_turn(counters, lane), swapped;
    unsigned down = __shfl_down(value, 1), up = __shfl_up(value, 2, 8), votes = __ballot(lane & 1);
    double wide = __shfl((double)value, 3, 16), other = __shfl_xor((long long)value << 20, 5);
    float half = __half2float(__shfl_down(__float2half(int_as_float(0) + lane), 1));
    int any = __any(lane == 7), all = __all(lane != 7);
    asm volatile("shfl.bfly.b32 %0, %1, 1, 31;" : "=r"(swapped) : "r"(value));
    bool is_right = down == value_of(lane < 31 ? lane + 1 : lane) &&
                    up == value_of(lane % 8 < 2 ? lane : lane - 2) && votes == 0xaaaaaaaa &&
                    wide == value_of(lane / 16 * 16 + 3) && half == min(lane + 1, 31) &&
                    other == (double)((long long)value_of(lane ^ 5) << 20) && any && !all &&
                    swapped == value_of(lane ^ 1);
    atomicAdd(wrong, !is_right);
}

int main()
{
    unsigned *counters = NULL, wrong = 1;
    cudaMalloc((void **)&counters, (WARPS + 1) * sizeof wrong);
    cudaMemset(counters, 0, (WARPS + 1) * sizeof wrong);
    exchange<<<BLOCKS, THREADS>>>(counters, counters + WARPS);
    bool failed = cudaGetLastError() ||
                  cudaMemcpy(&wrong, counters + WARPS, sizeof wrong, cudaMemcpyDeviceToHost);
    printf("%s: %u lanes\n", failed ? "failed" : wrong ? "out of step" : "right answer", wrong);
    return failed || wrong;
}
