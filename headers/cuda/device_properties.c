/* With --wrap, the linker sends each call of cudaGetDeviceProperties here. */
#include "../derived/driver_types.h"

#include <cuda_runtime_api.h>

#define HIDDEN __attribute__((visibility("hidden")))
#define FILL(field, attribute)                                                                     \
    error = error ? error : cudaDeviceGetAttribute(&all->field, attribute, device)

cudaError_t __real_cudaGetDeviceProperties(struct cudaDeviceProp *all, int device);

HIDDEN void nvcc_shim_old_device_properties_are_filled(void)
{
}

HIDDEN cudaError_t __wrap_cudaGetDeviceProperties(struct cudaDeviceProp *all, int device)
{
    cudaError_t error = __real_cudaGetDeviceProperties(all, device);
    FILL(clockRate, cudaDevAttrClockRate);
    FILL(memoryClockRate, cudaDevAttrMemoryClockRate);
    FILL(computeMode, cudaDevAttrComputeMode);
    FILL(deviceOverlap, cudaDevAttrGpuOverlap);
    FILL(kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout);
    FILL(maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth);
    FILL(singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio);
    /* Its own attribute is gone. */
    FILL(cooperativeMultiDeviceLaunch, cudaDevAttrCooperativeLaunch);
    return error;
}
