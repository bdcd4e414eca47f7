/* The error checks and the choice of a GPU from NVIDIA's samples, which the toolkit held up to
   CUDA 11.5. Their messages are our own. */
#pragma once
#pragma GCC system_header
#include <cuda_runtime_api.h>
#include <stdint.h>

#include "helper_string.h"

/* The operands have no parentheses in the samples either. */
#ifndef MAX
#define MAX(a, b) (a > b ? a : b)
#endif

namespace nvcc_shim_samples
{
/* clang-format off */
inline const char *name_of(cudaError_t error) { return cudaGetErrorName(error); }
template <class Status> const char *name_of(Status) { return "an error"; }
/* clang-format on */

template <class Status> void check(Status status, const char *call, const char *file, int line)
{
    if (!status)
        return;
    fprintf(stderr, "%s:%d: CUDA error %d (%s) from %s\n", file, line, int(status), name_of(status),
            call);
    exit(EXIT_FAILURE);
}
} // namespace nvcc_shim_samples

#define checkCudaErrors(call) nvcc_shim_samples::check((call), #call, __FILE__, __LINE__)
#define getLastCudaError(what)                                                                     \
    nvcc_shim_samples::check(cudaGetLastError(), what, __FILE__, __LINE__)

inline int _ConvertSMVer2Cores(int major, int minor)
{
    int capability = major * 10 + minor;
    return major == 3 ? 192 : capability == 60 || major == 7 || capability == 80 ? 64 : 128;
}

/* The GPU with the most cores times clock rate, among those that may compute. */
inline int gpuGetMaxGflopsDeviceId()
{
    int count = 0, best = -1;
    double best_speed = 0;
    checkCudaErrors(cudaGetDeviceCount(&count));
    for (int device = 0; device < count; device++) {
        int mode, major, minor, processors, rate;
        checkCudaErrors(cudaDeviceGetAttribute(&mode, cudaDevAttrComputeMode, device));
        checkCudaErrors(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device));
        checkCudaErrors(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device));
        checkCudaErrors(
            cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, device));
        checkCudaErrors(cudaDeviceGetAttribute(&rate, cudaDevAttrClockRate, device));
        double speed = double(processors) * _ConvertSMVer2Cores(major, minor) * rate;
        if (mode != cudaComputeModeProhibited && (best < 0 || speed > best_speed))
            best = device, best_speed = speed;
    }
    checkCudaErrors(best < 0 ? cudaErrorDevicesUnavailable : cudaSuccess);
    return best;
}

/* Selects the GPU that --device names, or else the fastest. */
inline int findCudaDevice(int argc, const char **argv)
{
    int device = checkCmdLineFlag(argc, argv, "device")
                     ? getCmdLineArgumentInt(argc, argv, "device")
                     : gpuGetMaxGflopsDeviceId();
    checkCudaErrors(cudaSetDevice(device));
    printf("Using GPU %d\n", device);
    return device;
}
