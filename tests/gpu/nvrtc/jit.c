// jit LIBRARY CUBIN|PTX OPTION...: compiles a kernel with that NVRTC, runs it and checks its
// answer. For CUBIN it makes the calls that torch's fuser makes. The kernel is empty unless
// it is read for the arch in -DWANTED_ARCH.
#include "../driver_calls.h"

enum { THREADS = 64 };

static const char source[] = "extern \"C\" __global__ void sum(int *x) {"
                             "  int value = threadIdx.x * threadIdx.x;"
                             "  for (int step = 16; step; step /= 2)"
                             "    value += __shfl_down_sync(~0u, value, step);"
                             "\n#if __CUDA_ARCH__ == WANTED_ARCH\n"
                             "  if (threadIdx.x % 32 == 0) atomicAdd(x, value);"
                             "\n#endif\n}";

static char *compile(const char *output, int count, char **options)
{
    void *program;
    size_t size;
    char get_size[32], get[32];
    snprintf(get_size, sizeof get_size, "nvrtcGet%sSize", output);
    snprintf(get, sizeof get, "nvrtcGet%s", output);
    CALL("nvrtcCreateProgram", (void **, const char *, char *, int, void *, void *), &program,
         source, NULL, 0, NULL, NULL);
    CALL("nvrtcCompileProgram", (void *, int, char **), program, count, options);
    CALL(get_size, (void *, size_t *), program, &size);
    char *image = malloc(size);
    CALL(get, (void *, char *), program, image);
    CALL("nvrtcDestroyProgram", (void **), &program);
    return image;
}

int main(int argc, char **argv)
{
    void *context, *module, *kernel;
    DevicePointer on_gpu;
    int value = 0;
    library = dlopen(argv[1], RTLD_NOW);
    char *image = compile(argv[2], argc - 3, argv + 3);
    library = dlopen("libcuda.so.1", RTLD_NOW);
    CALL("cuInit", (unsigned), 0);
    CALL("cuDevicePrimaryCtxRetain", (void **, int), &context, 0);
    CALL("cuCtxSetCurrent", (void *), context);
    CALL("cuModuleLoadData", (void **, void *), &module, image);
    free(image);
    CALL("cuModuleGetFunction", (void **, void *, const char *), &kernel, module, "sum");
    CALL("cuMemAlloc_v2", (DevicePointer *, size_t), &on_gpu, sizeof value);
    CALL("cuMemcpyHtoD_v2", (DevicePointer, void *, size_t), on_gpu, &value, sizeof value);
    CALL("cuLaunchKernel", (void *, int, int, int, int, int, int, int, void *, void **, void **),
         kernel, 1, 1, 1, THREADS, 1, 1, 0, NULL, (void *[]){&on_gpu}, NULL);
    CALL("cuMemcpyDtoH_v2", (void *, DevicePointer, size_t), &value, on_gpu, sizeof value);
    int sum_of_squares = (THREADS - 1) * THREADS * (2 * THREADS - 1) / 6;
    puts(value == sum_of_squares ? "right answer" : "failed: wrong answer");
    return value != sum_of_squares;
}
