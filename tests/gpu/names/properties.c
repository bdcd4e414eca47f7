/* Prints the fields that CUDA 13 removed, of a library's struct and of a copy, for each GPU. It is
   compiled as C, C++ and CUDA. */
#include <cuda_runtime.h>
#include <stdio.h>

#include <cuda.h>

#ifdef __cplusplus
extern "C"
#endif
    struct cudaDeviceProp *
    library_properties(int device);

#define PRINT(field) printf(#field " %d\n", copy.field)

int main(void)
{
    struct cudaDeviceProp *all;
    int device;

    for (device = 0; (all = library_properties(device)); device++) {
        const struct cudaDeviceProp copy = *all;
#ifdef OWN_NAMES
        CUdevprop other;
        int clockRate = all->clockRate;
        other.clockRate = all->memoryClockRate;
        printf("%d %d\n", clockRate, other.clockRate);
#else
        printf("%d %d\n", all->clockRate, all->memoryClockRate);
#endif
        PRINT(clockRate), PRINT(memoryClockRate), PRINT(computeMode), PRINT(deviceOverlap);
        PRINT(kernelExecTimeoutEnabled), PRINT(maxTexture1DLinear);
        PRINT(singleToDoublePrecisionPerfRatio), PRINT(cooperativeMultiDeviceLaunch);
    }
    puts(device ? "no error" : "no GPU");
    return !device;
}
