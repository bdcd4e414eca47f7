// Loads module.cu's kernel through the driver, as PyCUDA and CuPy do, and checks its answer.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long DevicePointer;

static void *driver;

static void find(const char *name, void *function_pointer)
{
    void *address = driver ? dlsym(driver, name) : NULL;
    if (!address) {
        printf("failed: the driver has no %s\n", name);
        exit(1);
    }
    memcpy(function_pointer, &address, sizeof address);
}

static void check(const char *name, int error)
{
    if (error) {
        printf("failed: %s gave error %d\n", name, error);
        exit(1);
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CALL(name, parameters, ...)                                                                \
    do {                                                                                           \
        int(*function) parameters;                                                                 \
        find(name, &function);                                                                     \
        check(name, function(__VA_ARGS__));                                                        \
    } while (0)
// NOLINTEND(bugprone-macro-parentheses)

int main(int argc, char **argv)
{
    void *context, *module, *kernel;
    DevicePointer on_gpu;
    int value = 12;
    driver = dlopen("libcuda.so.1", RTLD_NOW);
    CALL("cuInit", (unsigned), 0);
    CALL("cuDevicePrimaryCtxRetain", (void **, int), &context, 0);
    CALL("cuCtxSetCurrent", (void *), context);
    CALL("cuModuleLoad", (void **, const char *), &module, argv[argc - 1]);
    CALL("cuModuleGetFunction", (void **, void *, const char *), &kernel, module, "square");
    CALL("cuMemAlloc_v2", (DevicePointer *, size_t), &on_gpu, sizeof value);
    CALL("cuMemcpyHtoD_v2", (DevicePointer, void *, size_t), on_gpu, &value, sizeof value);
    CALL("cuLaunchKernel", (void *, int, int, int, int, int, int, int, void *, void **, void **),
         kernel, 1, 1, 1, 1, 1, 1, 0, NULL, (void *[]){&on_gpu}, NULL);
    CALL("cuMemcpyDtoH_v2", (void *, DevicePointer, size_t), &value, on_gpu, sizeof value);
    puts(value == 144 ? "right answer" : "failed: wrong answer");
    return value != 144;
}
