// In a file of its own, so that caller.cu works only after a device link.
__device__ int square_of(int value)
{
    return value * value;
}
