/* CUB's names for single GPU instructions, which its release 3 removed. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"

#ifdef __CUDACC__
CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
#define NVCC_SHIM_REGISTER(name, special)                                                          \
    __device__ __forceinline__ unsigned name()                                                     \
    {                                                                                              \
        unsigned value;                                                                            \
        asm("mov.u32 %0, %%" #special ";" : "=r"(value));                                          \
        return value;                                                                              \
    }
NVCC_SHIM_REGISTER(LaneId, laneid)
NVCC_SHIM_REGISTER(WarpId, warpid)
NVCC_SHIM_REGISTER(LaneMaskLt, lanemask_lt)
NVCC_SHIM_REGISTER(LaneMaskLe, lanemask_le)
NVCC_SHIM_REGISTER(LaneMaskGt, lanemask_gt)
NVCC_SHIM_REGISTER(LaneMaskGe, lanemask_ge)
#undef NVCC_SHIM_REGISTER

#define NVCC_SHIM_THREE_OPERANDS(Result, name, instruction)                                        \
    __device__ __forceinline__ Result name(unsigned a, unsigned b, unsigned c)                     \
    {                                                                                              \
        Result value;                                                                              \
        asm(instruction " %0, %1, %2, %3;" : "=r"(value) : "r"(a), "r"(b), "r"(c));                \
        return value;                                                                              \
    }
NVCC_SHIM_THREE_OPERANDS(unsigned, SHL_ADD, "vshl.u32.u32.u32.clamp.add")
NVCC_SHIM_THREE_OPERANDS(unsigned, SHR_ADD, "vshr.u32.u32.u32.clamp.add")
NVCC_SHIM_THREE_OPERANDS(unsigned, IADD3, "vadd.u32.u32.u32.add")
NVCC_SHIM_THREE_OPERANDS(int, PRMT, "prmt.b32")
#undef NVCC_SHIM_THREE_OPERANDS

/* clang-format off */
__device__ __forceinline__ void CTA_SYNC() { __syncthreads(); }
__device__ __forceinline__ int CTA_SYNC_AND(int vote) { return __syncthreads_and(vote); }
__device__ __forceinline__ int CTA_SYNC_OR(int vote) { return __syncthreads_or(vote); }
__device__ __forceinline__ void BAR(int threads) { asm volatile("bar.sync 1, %0;" ::"r"(threads)); }
__device__ __forceinline__ void WARP_SYNC(unsigned lanes) { __syncwarp(lanes); }
__device__ __forceinline__ int WARP_ANY(int vote, unsigned lanes) { return __any_sync(lanes, vote); }
__device__ __forceinline__ int WARP_ALL(int vote, unsigned lanes) { return __all_sync(lanes, vote); }
__device__ __forceinline__ int WARP_BALLOT(int vote, unsigned lanes) { return __ballot_sync(lanes, vote); }
__device__ __forceinline__ void ThreadTrap() { __trap(); }
/* clang-format on */

/* __fmul_rz and __fmaf_rz would flush tiny values to zero under -ftz, which these do not. */
__device__ __forceinline__ float FMUL_RZ(float a, float b)
{
    asm("mul.rz.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

__device__ __forceinline__ float FFMA_RZ(float a, float b, float c)
{
    asm("fma.rz.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    return a;
}

__device__ __forceinline__ void BFI(unsigned &result, unsigned base, unsigned field, unsigned start,
                                    unsigned length)
{
    asm("bfi.b32 %0, %1, %0, %2, %3;" : "+r"(base) : "r"(field), "r"(start), "r"(length));
    result = base;
}

__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned value, int lane, int segment,
                                                  unsigned lanes)
{
    asm volatile("shfl.sync.idx.b32 %0, %0, %1, %2, %3;"
                 : "+r"(value)
                 : "r"(lane), "r"(segment), "r"(lanes));
    return value;
}

__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned value, int lane, unsigned lanes)
{
    return __shfl_sync(lanes, value, lane);
}
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
#endif
