// Kernels that are right whenever a warp moves in step. Each counts its wrong values.
#include "answer.h"
enum { NB = 256, NT = 128, NW = NB * NT / 32 };
#define TID threadIdx.x
#define GID (blockIdx.x * NT + threadIdx.x)
// The float atomicMax of every old project: lanes leave its loop at different times.
static __device__ __forceinline__ void max_float(float *at, float v)
{
    int seen = *(int *)at, before;
    do {
        before = seen;
        seen = atomicCAS((int *)at, before, __float_as_int(fmaxf(v, __int_as_float(before)) + 1.f));
    } while (seen != before);
}
#ifdef WORK_IS_CALLED
#define WORK_LINKAGE __noinline__
#else
#define WORK_LINKAGE static __forceinline__
#endif
WORK_LINKAGE __device__ unsigned work(unsigned *turns, unsigned g)
{
    max_float((float *)turns + g / 32, 0.f);
    unsigned v = g;
    for (unsigned n = g % 32 * 17 % 61; n; n--)
        v = v * 7 + 1;
    return v;
}
static __host__ __device__ inline unsigned expect(unsigned g)
{
    unsigned v = g;
    for (unsigned n = g % 32 * 17 % 61; n; n--)
        v = v * 7 + 1;
    return v;
}
#ifndef SLOTS
#define SLOTS __shared__ volatile unsigned s[NT + 32];
#endif
#ifndef FENCE
#define FENCE
#endif
#ifndef TAIL
#define TAIL
#endif
#ifndef ADD
#define ADD(d)                                                                                     \
    {                                                                                              \
        unsigned o = s[TID + d];                                                                   \
        FENCE;                                                                                     \
        s[TID] = v = v + o;                                                                        \
        FENCE;                                                                                     \
    }
#endif
// A warp's sum through shared memory, alone or after divergent work.
template <bool Diverges>
__device__ __forceinline__ void sum(unsigned *turns, unsigned *out, unsigned *scratch)
{
    SLOTS
    s[TID] = 0;
    __syncthreads();
    unsigned v = Diverges ? work(turns, GID) : GID;
    s[TID] = v;
    FENCE;
    if (TID % 32 < 16) {
        ADD(16) ADD(8) ADD(4) ADD(2) ADD(1)
    }
    if (TID % 32 == 0)
        out[GID / 32] = v;
    TAIL
}
extern "C" __global__ void plain_sum(unsigned *t, unsigned *o, unsigned *g)
{
    sum<false>(t, o, g);
}
extern "C" __global__ void late_sum(unsigned *t, unsigned *o, unsigned *g)
{
    sum<true>(t, o, g);
}
// A loop over rows of different lengths, then the same sum.
extern "C" __global__ void row_sum(unsigned *t, unsigned *o, unsigned *scratch)
{
    SLOTS
    s[TID] = 0;
    __syncthreads();
    unsigned v = 0, row = GID / 32;
    for (unsigned j = TID % 32; j < row * 37 % 500; j += 32)
        v += j + t[(j * 131 + row) % NW];
    s[TID] = v;
    FENCE;
    if (TID % 32 < 16) {
        ADD(16) ADD(8) ADD(4) ADD(2) ADD(1)
    }
    if (TID % 32 == 0)
        o[row] = v;
    TAIL
}
static int check_step()
{
    unsigned *t, *o, *g;
    static unsigned h[NW];
    int bad[3] = {0, 0, 0};
    ok(cudaMalloc(&t, sizeof h));
    ok(cudaMalloc(&o, sizeof h));
    ok(cudaMalloc(&g, (NB * (NT + 32)) * 4));
    for (int k = 0; k < 3; k++) {
        ok(cudaMemset(t, 0, sizeof h));
        if (k == 0)
            plain_sum<<<NB, NT>>>(t, o, g);
        else if (k == 1)
            row_sum<<<NB, NT>>>(t, o, g);
        else
            late_sum<<<NB, NT>>>(t, o, g);
        ok(cudaGetLastError());
        ok(cudaMemcpy(h, o, sizeof h, cudaMemcpyDeviceToHost));
        for (unsigned w = 0; w < NW; w++) {
            unsigned e = 0;
            if (k == 1)
                for (unsigned j = 0; j < w * 37 % 500; j++)
                    e += j;
            else
                for (unsigned l = 0; l < 32; l++)
                    e += k ? expect(w * 32 + l) : w * 32 + l;
            bad[k] += h[w] != e;
        }
    }
    printf("wrong sums of %d: plain %d, rows %d, after CAS loop %d", NW, bad[0], bad[1], bad[2]);
    return bad[0] || bad[1] || bad[2];
}
