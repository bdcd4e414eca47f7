/* Reads an attribute of the GPU that a cudaDeviceProp describes. Both C and C++98.

   A macro that follows `properties.` cannot pass the struct to a function, but it can use a member
   as an index, since i[table] is table[i]. The index is one byte of the GPU's UUID: a byte in which
   all GPUs here differ. The table has a function for each GPU. */
#pragma GCC system_header
#ifndef NVCC_SHIM_READ_FIELD
#define NVCC_SHIM_READ_FIELD(attribute)                                                            \
    uuid.bytes[nvcc_shim_gpus()->place][nvcc_shim_gpus()->readers + 128](attribute)

#ifdef __clang__
#pragma clang diagnostic ignored "-Wchar-subscripts"
#endif

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifndef __CUDA_RUNTIME_API_H__
cudaError_t cudaGetDeviceCount(int *);
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *, int);
cudaError_t cudaDeviceGetAttribute(int *, enum cudaDeviceAttr, int);
#endif

typedef int nvcc_shim_reader(enum cudaDeviceAttr);
struct nvcc_shim_gpu_table {
    int place;
    nvcc_shim_reader *readers[128 + 256]; /* char may be signed or unsigned */
};
enum { NVCC_SHIM_MOST_GPUS = 64 };

#ifdef __CUDA_ARCH__
/* Nothing defines it, so a kernel that reads such a field does not build. */
__device__ struct nvcc_shim_gpu_table *nvcc_shim_kernels_cannot_read_old_fields_of_cudaDeviceProp();
static inline __host__ __device__ struct nvcc_shim_gpu_table *nvcc_shim_gpus()
{
    return nvcc_shim_kernels_cannot_read_old_fields_of_cudaDeviceProp();
}
#else
static __inline__ int nvcc_shim_no_field(const char *why)
{
    fprintf(stderr, "nvcc-shim: cannot read an old field of cudaDeviceProp: %s\n", why);
    __builtin_abort();
}

static __inline__ int nvcc_shim_read_foreign(enum cudaDeviceAttr attribute)
{
    return (void)attribute, nvcc_shim_no_field("the struct describes no GPU of this process");
}

static __inline__ int nvcc_shim_read_empty(enum cudaDeviceAttr attribute)
{
    return (void)attribute, 0;
}

/* Values are kept, since the driver takes a millisecond to tell a clock rate. */
static __inline__ int nvcc_shim_read(enum cudaDeviceAttr attribute, int device)
{
    static int plus_one[NVCC_SHIM_MOST_GPUS][cudaDevAttrReserved96 + 1];
    int value = __atomic_load_n(&plus_one[device][attribute], __ATOMIC_RELAXED) - 1;

    if (value < 0 && cudaDeviceGetAttribute(&value, attribute, device))
        return nvcc_shim_no_field("cudaDeviceGetAttribute failed");
    __atomic_store_n(&plus_one[device][attribute], value + 1, __ATOMIC_RELAXED);
    return value;
}

/* clang-format off */
#define NVCC_SHIM_EIGHT(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7)
#define NVCC_SHIM_EACH_GPU(F) \
    NVCC_SHIM_EIGHT(F, 00) NVCC_SHIM_EIGHT(F, 01) NVCC_SHIM_EIGHT(F, 02) NVCC_SHIM_EIGHT(F, 03) \
    NVCC_SHIM_EIGHT(F, 04) NVCC_SHIM_EIGHT(F, 05) NVCC_SHIM_EIGHT(F, 06) NVCC_SHIM_EIGHT(F, 07)
#define NVCC_SHIM_READER(octal) \
    static __inline__ int nvcc_shim_read_##octal(enum cudaDeviceAttr which) { return nvcc_shim_read(which, octal); }
#define NVCC_SHIM_READER_NAME(octal) nvcc_shim_read_##octal,
NVCC_SHIM_EACH_GPU(NVCC_SHIM_READER)
/* clang-format on */

/* A 0 in that place is left to a struct that was cleared and never filled. */
static __inline__ int nvcc_shim_all_differ(const cudaUUID_t *ids, int count, int place)
{
    char is_taken[256] = {1};

    while (count--)
        if (is_taken[(unsigned char)ids[count].bytes[place]]++)
            return 0;
    return 1;
}

static __inline__ void nvcc_shim_find_gpus(struct nvcc_shim_gpu_table *table)
{
    static nvcc_shim_reader *const readers[] = {NVCC_SHIM_EACH_GPU(NVCC_SHIM_READER_NAME)};
    cudaUUID_t ids[NVCC_SHIM_MOST_GPUS];
    struct cudaDeviceProp all;
    int count = 0, i;

    if (cudaGetDeviceCount(&count))
        count = 0;
    for (i = 0; i < count; i++) {
        if (i == NVCC_SHIM_MOST_GPUS || cudaGetDeviceProperties(&all, i))
            nvcc_shim_no_field("cannot list the GPUs");
        ids[i] = all.uuid;
    }
    while (!nvcc_shim_all_differ(ids, count, table->place))
        if (++table->place == (int)sizeof ids->bytes)
            nvcc_shim_no_field("cannot tell the GPUs apart");
    /* With no GPU, the program's own cudaGetDeviceProperties has failed too. */
    for (i = 0; i < 128 + 256; i++)
        table->readers[i] = count && i != 128 ? nvcc_shim_read_foreign : nvcc_shim_read_empty;
    for (i = 0; i < count; i++)
        table->readers[128 + ids[i].bytes[table->place]] = readers[i];
}

#ifdef __CUDACC__
__host__ __device__
#endif
    static __inline__ struct nvcc_shim_gpu_table *
    nvcc_shim_gpus(void)
{
    static struct nvcc_shim_gpu_table table;
    static char is_claimed, is_filled;

    while (!__atomic_load_n(&is_filled, __ATOMIC_ACQUIRE))
        if (!__atomic_test_and_set(&is_claimed, __ATOMIC_RELAXED)) {
            nvcc_shim_find_gpus(&table);
            __atomic_store_n(&is_filled, 1, __ATOMIC_RELEASE);
        }
    return &table;
}
#endif

#ifdef __cplusplus
}
#endif
#endif
