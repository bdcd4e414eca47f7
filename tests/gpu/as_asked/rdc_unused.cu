// nvlink removes the unused variables, and may then damage the loop of rdc_retry.cu.
__constant__ int *counters;
__device__ int unused[18];
__device__ int unused_too[18];
