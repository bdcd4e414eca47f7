// Stands for a library such as torch, which hands out a struct that it has filled.
#include <cuda_runtime.h>

extern "C" cudaDeviceProp *library_properties(int device)
{
    static cudaDeviceProp all;
    return cudaGetDeviceProperties(&all, device) ? 0 : &all;
}
