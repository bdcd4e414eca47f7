#include <stdio.h>

extern __device__ int square_of(int value);

__global__ void call_helper(int *result)
{
    *result = square_of(*result);
}

int main()
{
    int value = 12, *on_gpu = NULL;
    cudaMalloc((void **)&on_gpu, sizeof value);
    cudaMemcpy(on_gpu, &value, sizeof value, cudaMemcpyHostToDevice);
    call_helper<<<1, 1>>>(on_gpu);
    cudaMemcpy(&value, on_gpu, sizeof value, cudaMemcpyDeviceToHost);
    printf("%s: %s\n", value == 144 ? "right answer" : "failed",
           cudaGetErrorString(cudaGetLastError()));
    return value != 144;
}
