// Has the texture and its kernel, and launches nothing unless LAUNCHES is defined.
texture<float, 2> plane;

extern "C" const textureReference *plane_reference()
{
    return &plane;
}

__device__ float sample(float x, float y)
{
    return tex2D(plane, x, y);
}

// CUDA 13 hides kernels in a shared library.
extern "C" __attribute__((visibility("default"))) __global__ void read_plane(float *out)
{
    *out = sample(2.f, 1.5f);
}

#ifdef LAUNCHES
void launch(float *out)
{
    read_plane<<<1, 1>>>(out);
}
#endif
