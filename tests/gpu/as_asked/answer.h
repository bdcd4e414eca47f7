// A program here exits with 0 for a right answer, 1 for a wrong one, and 2 for a CUDA error.
#include <stdio.h>
#include <stdlib.h>

enum { N = 1024 };
#define I (int)(blockIdx.x * blockDim.x + threadIdx.x)

static inline void ok(cudaError_t error)
{
    if (error) {
        printf("failed: %s\n", cudaGetErrorName(error));
        exit(2);
    }
}

static inline int gpu()
{
    int major = 0, minor = 0;
    ok(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
    ok(cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0));
    return major * 10 + minor;
}

static inline int *zeros()
{
    int *values;
    ok(cudaMalloc(&values, 4 * N * sizeof(int)));
    ok(cudaMemset(values, 0, 4 * N * sizeof(int)));
    return values;
}

// The right answer is values[i] == i + 1.
static inline int check(int *values)
{
    static int copy[N];
    int wrong = 0;
    ok(cudaGetLastError());
    ok(cudaMemcpy(copy, values, sizeof copy, cudaMemcpyDeviceToHost));
    for (int i = 0; i < N; i++)
        wrong += copy[i] != i + 1;
    printf("%d of %d wrong\n", wrong, N);
    return wrong != 0;
}

static inline int launch_and_check(void (*kernel)(int *))
{
    int *values = zeros();
    kernel<<<N / 64, 64>>>(values);
    return check(values);
}
