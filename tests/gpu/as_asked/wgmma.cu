// A 64x8x16 wgmma of ones, so each sum is 16.
#include "answer.h"
__global__ void k(int *p)
{
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
    __shared__ __align__(1024) unsigned short ones[4096];
    for (int i = threadIdx.x; i < 4096; i += 128)
        ones[i] = 0x3c00;
    asm volatile("fence.proxy.async;" ::: "memory");
    __syncthreads();
    unsigned long long d =
        (__cvta_generic_to_shared(ones) >> 4 & 0x3fff) | 8ull << 16 | 16ull << 32;
    float a = 0, b = 0, c = 0, e = 0;
    asm volatile(
        "{.reg .pred q; setp.eq.s32 q, 0, 0; wgmma.fence.sync.aligned;\n"
        "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%0,%1,%2,%3}, %4, %4, q, 1, 1, 0, 0;\n"
        "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;}"
        : "+f"(a), "+f"(b), "+f"(c), "+f"(e)
        : "l"(d)
        : "memory");
    p[I] = I + 1 + (int)(a + b + c + e) - 64;
#endif
}
int main()
{
    int *p = zeros();
    k<<<N / 128, 128>>>(p);
    return check(p);
}
