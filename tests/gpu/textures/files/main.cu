// Names no texture, so it compiles without a repair. Its launches must still see the fields.
#include "../support.cuh"

extern "C" {
int bind_plane(const float *memory);
int bind_integers(const char *memory);
int bind_wrongly(const char *memory, int how);
void set_filter(int is_linear);
__attribute__((visibility("default"))) __global__ void read_plane(float *out);
}

#ifdef __CUDACC_RDC__
__device__ float sample(float x, float y);
__global__ void read_by_extern(float *out);
__global__ void read_by_call(float *out)
{
    *out = sample(2.f, 1.5f);
}
#endif

static float *out;

static void print(const char *name)
{
    float value;
    MUST(cudaGetLastError());
    MUST(cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost));
    printf("%s %g\n", name, value);
}

int main()
{
    char *data = device_copy(ramp());
    MUST(cudaMalloc(&out, sizeof *out));
    for (int how = 0; how < 3; how++) {
        int error = bind_wrongly(data, how);
        cudaError_t last = cudaGetLastError();
        // No failing call makes the runtime hold cudaErrorInvalidTexture.
        printf("error %d, last %d\n", error, error == cudaErrorInvalidTexture ? last != 0 : last);
    }
    MUST((cudaError_t)bind_plane((float *)data));
    set_filter(1), read_plane<<<1, 1>>>(out), print("<<<>>>");
    void *arguments[] = {&out};
    set_filter(0), cudaLaunchKernel((void *)read_plane, 1, 1, arguments, 0, 0),
        print("cudaLaunchKernel");
#ifdef __CUDACC_RDC__
    set_filter(1), read_by_call<<<1, 1>>>(out), print("device call");
    set_filter(0), read_by_extern<<<1, 1>>>(out), print("extern");
#endif
    MUST((cudaError_t)bind_integers(data));
    set_filter(1), read_plane<<<1, 1>>>(out);
    printf("interpolated integers: last %d\n", cudaGetLastError());
    puts("done");
}
