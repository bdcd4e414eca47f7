// Squares some numbers on the GPU, and checks them on the CPU.
#include <stdio.h>

enum { COUNT = 256 };

__global__ void square(int *values)
{
    values[threadIdx.x] = threadIdx.x * threadIdx.x;
#ifdef __CUDA_ARCH__
    values[COUNT] = __CUDA_ARCH__;
#endif
}

int main()
{
    int values[COUNT + 1], *on_gpu = NULL;
    cudaError_t error = cudaMalloc((void **)&on_gpu, sizeof values);
    if (!error) {
        square<<<1, COUNT>>>(on_gpu);
        error = cudaGetLastError();
    }
    if (!error)
        error = cudaMemcpy(values, on_gpu, sizeof values, cudaMemcpyDeviceToHost);
    if (error) {
        printf("failed: %s\n", cudaGetErrorString(error));
        return 1;
    }
    for (int i = 0; i < COUNT; i++)
        if (values[i] != i * i) {
            printf("failed: %d squared is not %d\n", i, values[i]);
            return 1;
        }
    printf("right answer, from code with __CUDA_ARCH__ %d\n", values[COUNT]);
}
