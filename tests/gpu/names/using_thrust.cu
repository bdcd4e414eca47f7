// After this directive, `cuda` and `cub` name Thrust's namespaces as well as the global ones.
#include <thrust/device_vector.h>
#ifdef USING_COMES_FIRST
using namespace thrust;
#endif
#include <thrust/execution_policy.h>
#include <thrust/scan.h>
using namespace thrust;

#include <cstdio>

int main()
{
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    device_vector<int> sums(100000, 3);
    inclusive_scan(thrust::cuda::par.on(stream), sums.begin(), sums.end(), sums.begin());
    inclusive_scan(cuda::par, sums.begin(), sums.begin() + 4, sums.begin());
    bool is_right = sums[3] == 3 + 6 + 9 + 12 && sums.back() == 300000;
    puts(is_right ? "right answer" : "WRONG");
    return !is_right;
}
