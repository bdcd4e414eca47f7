// The internal parts of Thrust that CUSP 0.5 uses.
#include <cstdio>
#include <thrust/detail/integer_traits.h>
#include <thrust/detail/numeric_traits.h>
#include <thrust/iterator/detail/minimum_system.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/system/cpp/detail/par.h>
#include <thrust/system/cuda/detail/detail/launch_calculator.h>

namespace traits = thrust::detail;
using Host = thrust::host_system_tag;
using Either = traits::minimum_system<thrust::any_system_tag, Host>::type;
static_assert(traits::is_same<traits::identity_<Either>::type, Host>::value, "");
static_assert(traits::is_different<traits::remove_const<const int>::type, const int>::value, "");
static_assert(
    traits::is_floating_point<traits::enable_if_convertible<int, long, float>::type>::value, "");

__global__ void idle()
{
}

int main()
{
    using namespace thrust::system::cuda::detail;
    cudaDeviceProp all;
    if (cudaGetDeviceProperties(&all, 0))
        return puts("no GPU"), 1;
    device_properties_t properties = device_properties();
    size_t blocks = cuda_launch_config_detail::max_active_blocks_per_multiprocessor(
        properties, function_attributes(idle), 256, 0);
    bool is_right = properties.multiProcessorCount == all.multiProcessorCount &&
                    int(blocks) == all.maxThreadsPerMultiProcessor / 256;
    puts(is_right ? "right answer" : "wrong answer");
    return !is_right;
}
