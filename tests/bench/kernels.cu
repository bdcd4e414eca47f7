// Many kernels: 150 different ones, each launched once in a pass.
#include "workload.cuh"

enum { KERNELS = 150, ROUNDS = 64, COUNT = 1 << 22 };

__host__ __device__ inline unsigned mix(unsigned value, unsigned salt)
{
    for (unsigned round = 0; round < ROUNDS; round++)
        value = (value ^ value >> (7 + salt % 11)) * (2 * (salt + round) + 0x9e3779b1u);
    return value + salt;
}

template <unsigned Salt> __global__ void stir(unsigned *values)
{
    unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    values[index] = mix(values[index], Salt);
}

template <unsigned Salt> void launch_up_to(unsigned *values, int count)
{
    launch_up_to<Salt - 1>(values, count);
    stir<Salt><<<count / 256, 256>>>(values);
}

template <> void launch_up_to<0>(unsigned *, int)
{
}

int main()
{
    unsigned *values, last = 0, expected = 0;
    cudaMalloc(&values, sizeof *values * COUNT);
    for (unsigned salt = 1; salt <= KERNELS; salt++)
        expected = mix(expected, salt);
    return measure([&] { launch_up_to<KERNELS>(values, 256); },
                   [&] { cudaMemset(values, 0, sizeof *values * COUNT); },
                   [&] { launch_up_to<KERNELS>(values, COUNT); },
                   [&] {
                       cudaMemcpy(&last, values + COUNT - 1, 4, cudaMemcpyDeviceToHost);
                       return last == expected;
                   });
}
