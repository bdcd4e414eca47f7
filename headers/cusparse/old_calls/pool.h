/* Memory for one call. The default pool gives its memory back whenever a stream is waited for, and
   each call waits, so a pool of our own keeps some for the next call. */
#pragma once
#pragma GCC system_header

enum { NVCC_SHIM_POOL_DEVICES = 64, NVCC_SHIM_POOL_KEPT_BYTES = 64 << 20 };

static __inline__ cudaError_t nvcc_shim_pool_allocate(void **memory, size_t bytes,
                                                      cudaStream_t stream)
{
    static cudaMemPool_t pools[NVCC_SHIM_POOL_DEVICES];
    unsigned long long kept = NVCC_SHIM_POOL_KEPT_BYTES;
    enum cudaStreamCaptureStatus capture;
    struct cudaMemPoolProps properties;
    cudaMemPool_t pool;
    int device;

    if (cudaGetDevice(&device) || device >= NVCC_SHIM_POOL_DEVICES ||
        cudaStreamIsCapturing(stream, &capture) || capture)
        return cudaMallocAsync(memory, bytes, stream);
    pool = __atomic_load_n(&pools[device], __ATOMIC_ACQUIRE);
    if (!pool) {
        __builtin_memset(&properties, 0, sizeof properties);
        properties.allocType = cudaMemAllocationTypePinned;
        properties.location.type = cudaMemLocationTypeDevice;
        properties.location.id = device;
        if (cudaMemPoolCreate(&pool, &properties) ||
            cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept))
            return cudaErrorMemoryAllocation;
        __atomic_store_n(&pools[device], pool, __ATOMIC_RELEASE);
    }
    return cudaMallocFromPoolAsync(memory, bytes, pool, stream);
}
