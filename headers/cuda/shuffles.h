/* Only the shuffles that a compile has missed, so that a project keeps the ones that it defines. */
#if defined(__CUDACC__) && defined(__cplusplus) && !defined(NVCC_SHIM_SHUFFLES_H)
#define NVCC_SHIM_SHUFFLES_H
#pragma GCC system_header

#include "calls.h"

/* The shuffles without _sync. Each is the old instruction itself, which ptxas takes only for an old
   .target, so none can end up in code whose warps drift apart. The shim sees them in the PTX, and
   lowers its .target. They are functions, since macros would break cuda_fp16.h. */
#if __CUDA_ARCH__ >= 700
struct __half;
struct __half2;

namespace nvcc_shim
{
template <class T> struct if_half {
};
template <> struct if_half<__half> {
    typedef __half type;
};
template <> struct if_half<__half2> {
    typedef __half2 type;
};

/* The last operand holds the mask of a segment, and the lane at which to stop. */
#define NVCC_SHIM_MODE(mode, last_lane)                                                            \
    template <class T> __device__ inline T shuffle_##mode(T value, int lane, int width)            \
    {                                                                                              \
        unsigned words[(sizeof(T) + 3) / 4] = {0};                                                 \
        memcpy(words, &value, sizeof value);                                                       \
        for (unsigned i = 0; i < (sizeof(T) + 3) / 4; i++)                                         \
            asm volatile("shfl." #mode ".b32 %0, %0, %1, %2;"                                      \
                         : "+r"(words[i])                                                          \
                         : "r"(lane), "r"((32 - width) << 8 | last_lane));                         \
        memcpy((void *)&value, words, sizeof value);                                               \
        return value;                                                                              \
    }
NVCC_SHIM_MODE(idx, 31)
NVCC_SHIM_MODE(up, 0)
NVCC_SHIM_MODE(down, 31)
NVCC_SHIM_MODE(bfly, 31)
} // namespace nvcc_shim

#define NVCC_SHIM_SHUFFLE(T, name, mode, Lane)                                                     \
    NVCC_SHIM_UNLESS_OWN __device__ T name(T value, Lane lane, int width = 32)                     \
    {                                                                                              \
        return nvcc_shim::shuffle_##mode(value, lane, width);                                      \
    }
#define NVCC_SHIM_SHUFFLES(name, mode, Lane)                                                       \
    NVCC_SHIM_SHUFFLE(int, name, mode, Lane)                                                       \
    NVCC_SHIM_SHUFFLE(unsigned, name, mode, Lane)                                                  \
    NVCC_SHIM_SHUFFLE(long, name, mode, Lane)                                                      \
    NVCC_SHIM_SHUFFLE(unsigned long, name, mode, Lane)                                             \
    NVCC_SHIM_SHUFFLE(long long, name, mode, Lane)                                                 \
    NVCC_SHIM_SHUFFLE(unsigned long long, name, mode, Lane)                                        \
    NVCC_SHIM_SHUFFLE(float, name, mode, Lane)                                                     \
    NVCC_SHIM_SHUFFLE(double, name, mode, Lane)                                                    \
    template <class T>                                                                             \
    __device__ inline typename nvcc_shim::if_half<T>::type name(T value, Lane lane,                \
                                                                int width = 32)                    \
    {                                                                                              \
        return nvcc_shim::shuffle_##mode(value, lane, width);                                      \
    }

#if defined(NVCC_SHIM_REPAIR_shfl) && !defined(__shfl)
NVCC_SHIM_SHUFFLES(__shfl, idx, int)
#endif
#if defined(NVCC_SHIM_REPAIR_shfl_up) && !defined(__shfl_up)
NVCC_SHIM_SHUFFLES(__shfl_up, up, unsigned)
#endif
#if defined(NVCC_SHIM_REPAIR_shfl_down) && !defined(__shfl_down)
NVCC_SHIM_SHUFFLES(__shfl_down, down, unsigned)
#endif
#if defined(NVCC_SHIM_REPAIR_shfl_xor) && !defined(__shfl_xor)
NVCC_SHIM_SHUFFLES(__shfl_xor, bfly, int)
#endif
#endif

#endif
