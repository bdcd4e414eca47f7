// Under fast math, tanhf becomes an instruction that old targets lack.
#include "step.cuh"

static __host__ __device__ float argument(int i)
{
    return (i - N / 2) * (i % 2 ? .0011f : .031f);
}

__global__ void activate(float *values)
{
    values[I] = tanhf(argument(I));
}

int main()
{
    static float values[N];
    float *on_gpu = (float *)zeros();
    int wrong = check_step();
    activate<<<N / 64, 64>>>(on_gpu);
    ok(cudaMemcpy(values, on_gpu, sizeof values, cudaMemcpyDeviceToHost));
    double worst = 0;
    for (int i = 0; i < N; i++)
        worst =
            fmax(worst, fabs(values[i] - tanh(argument(i))) / fmax(fabs(tanh(argument(i))), 1e-9));
    printf("; tanhf is off by %.1e\n", worst);
    return wrong || !(worst < 2e-6);
}
