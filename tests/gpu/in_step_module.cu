// Runs pass_along from the cubin, fatbin or PTX in argv[1].
#include "in_step.cuh"

#include <stdio.h>

int main(int, char **argv)
{
    unsigned *counters = NULL, wrong = 1;
    cudaLibrary_t library = NULL;
    cudaKernel_t kernel = NULL;
    cudaMalloc((void **)&counters, (WARPS + 1) * sizeof wrong);
    cudaMemset(counters, 0, (WARPS + 1) * sizeof wrong);
    unsigned *total = counters + WARPS;
    void *arguments[] = {&counters, &total};
    cudaError_t error = cudaLibraryLoadFromFile(&library, argv[1], NULL, NULL, 0, NULL, NULL, 0);
    if (!error)
        error = cudaLibraryGetKernel(&kernel, library, "pass_along");
    if (!error)
        error = cudaLaunchKernel((const void *)kernel, BLOCKS, THREADS, arguments, 0, NULL);
    if (!error)
        error = cudaMemcpy(&wrong, total, sizeof wrong, cudaMemcpyDeviceToHost);
    printf("%s: %u lanes, %s\n",
           error   ? "failed"
           : wrong ? "out of step"
                   : "right answer",
           wrong, cudaGetErrorString(error));
    return error || wrong;
}
