extern "C" __global__ void square(int *value)
{
    *value *= *value;
}
