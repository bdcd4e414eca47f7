// Thrust chooses its launches by a kernel's ptxVersion, which must be the arch that the kernel saw.
#include "in_step.cuh"

#include <stdio.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

__global__ void report_arch(unsigned *arch)
{
#ifdef __CUDA_ARCH__
    *arch = __CUDA_ARCH__ / 10;
#ifdef OLD_VOTE
    *arch *= __ballot(1);
#endif
#endif
}

int main()
{
    thrust::device_vector<unsigned> counters(WARPS), results(2);
    pass_along<<<BLOCKS, THREADS>>>(counters.data().get(), results.data().get());
    report_arch<<<1, 1>>>(results.data().get() + 1);
    cudaFuncAttributes attributes;
    if (cudaFuncGetAttributes(&attributes, report_arch))
        return 1;
    unsigned wrong = results[0], arch = results[1];
#ifdef SORT
    thrust::sort(counters.begin(), counters.end());
#endif
    unsigned turns = thrust::reduce(counters.begin(), counters.end());
    bool is_right = turns == BLOCKS * THREADS && arch == (unsigned)attributes.ptxVersion;
    printf("%s: %u turns, %u lanes out of step, arch %u, ptxVersion %d\n",
           !is_right ? "failed"
           : wrong   ? "Thrust is right"
                     : "Thrust is right and in step",
           turns, wrong, arch, attributes.ptxVersion);
    return !is_right;
}
