/* The part of this header of Thrust 1.8 that CUSP uses: how many blocks of a kernel fit on the GPU.
   Thrust worked that out from tables of old GPUs. The runtime knows it for any GPU. */
#pragma once
#pragma GCC system_header
#include <cuda_runtime_api.h>
#include <thrust/detail/config.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/system_error.h>

THRUST_NAMESPACE_BEGIN
namespace system
{
namespace cuda
{
namespace detail
{
struct device_properties_t {
    int multiProcessorCount;
};

struct function_attributes_t {
    const void *nvcc_shim_kernel;
};

inline void nvcc_shim_require(cudaError_t error)
{
    if (error != cudaSuccess)
        throw system_error(error, cuda_category());
}

inline device_properties_t device_properties()
{
    device_properties_t properties;
    int device;
    nvcc_shim_require(cudaGetDevice(&device));
    nvcc_shim_require(cudaDeviceGetAttribute(&properties.multiProcessorCount,
                                             cudaDevAttrMultiProcessorCount, device));
    return properties;
}

template <class Kernel> function_attributes_t function_attributes(Kernel kernel)
{
    return {(const void *)kernel};
}

namespace cuda_launch_config_detail
{
inline size_t max_active_blocks_per_multiprocessor(const device_properties_t &,
                                                   const function_attributes_t &function,
                                                   size_t threads, size_t shared_bytes)
{
    int blocks;
    nvcc_shim_require(cudaOccupancyMaxActiveBlocksPerMultiprocessor(
        &blocks, function.nvcc_shim_kernel, int(threads), shared_bytes));
    return size_t(blocks);
}
} // namespace cuda_launch_config_detail
} // namespace detail
} // namespace cuda
} // namespace system
THRUST_NAMESPACE_END
