#include "in_step.cuh"

#include <stdio.h>

int main()
{
    unsigned *counters = NULL, wrong = 1;
    cudaMalloc((void **)&counters, (WARPS + 1) * sizeof wrong);
    cudaMemset(counters, 0, (WARPS + 1) * sizeof wrong);
    pass_along<<<BLOCKS, THREADS>>>(counters, counters + WARPS);
    cudaError_t error = cudaGetLastError();
    if (!error)
        error = cudaMemcpy(&wrong, counters + WARPS, sizeof wrong, cudaMemcpyDeviceToHost);
    printf("%s: %u lanes, %s\n",
           error   ? "failed"
           : wrong ? "out of step"
                   : "right answer",
           wrong, cudaGetErrorString(error));
    return error || wrong;
}
