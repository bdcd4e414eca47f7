// Prints what calls that CUDA 13 removed or changed come to, for comparison with CUDA 12.9.
#include <stdio.h>

__global__ void add_one(int *value)
{
    ++*value;
}

int main()
{
    cudaDeviceProp all;
    if (cudaGetDeviceProperties(&all, 0))
        return 1;
    printf("%s %d %d %d %d %d %d %d %d\n", all.name, all.clockRate, all.memoryClockRate,
           all.computeMode, all.deviceOverlap, all.kernelExecTimeoutEnabled, all.maxTexture1DLinear,
           all.singleToDoublePrecisionPerfRatio, all.cooperativeMultiDeviceLaunch);
    int *value = NULL, preferred = 9, errors = cudaMallocManaged(&value, sizeof *value);
    *value = 41;
    errors |= cudaMemAdvise(value, 4, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId);
    errors |=
        cudaMemRangeGetAttribute(&preferred, 4, cudaMemRangeAttributePreferredLocation, value, 4);
    errors |= cudaMemPrefetchAsync(value, 4, 0);
    add_one<<<1, 1>>>(value);
    errors |= cudaThreadSynchronize();
    printf("%d %d %d\n", *value, preferred, errors);
    return cudaThreadExit();
}
