// A loop for which ptxas leaves a YIELD to the device link.
#include "answer.h"

// The damage needs `counters` to lie behind other constants.
__constant__ int step[50];
extern __constant__ int *counters;

__global__ void k()
{
    int seen = counters[I], before;
    do {
        before = seen;
        seen = atomicCAS(counters + I, before, before + I + step[1]);
    } while (seen != before);
}

int main()
{
    int *values = zeros();
    ok(cudaMemcpyToSymbol(counters, &values, sizeof values));
    int ones[] = {1, 1};
    ok(cudaMemcpyToSymbol(step, ones, sizeof ones));
    k<<<N / 64, 64>>>();
    return check(values);
}
