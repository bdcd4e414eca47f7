// Kernels that count on the threads of a warp moving in step, as code before Volta could.
enum { BLOCKS = 512, THREADS = 128, LANES = 32, WARPS = BLOCKS * THREADS / LANES };

// The lanes take turns at a counter, and so leave this at different times.
__device__ inline unsigned after_a_turn(unsigned *counters, unsigned value)
{
    unsigned *counter = counters + (blockIdx.x * THREADS + threadIdx.x) / LANES;
    unsigned before, seen = *(volatile unsigned *)counter;
    do {
        before = seen;
        seen = atomicCAS(counter, before, before + 1);
    } while (seen != before);
    for (unsigned round = threadIdx.x % LANES * 29 % 83; round; round--)
        value = value * 5 + 3;
    return value;
}

// Each lane hands a value to its neighbour through shared memory, with no barrier. Counts the lanes
// that get another.
extern "C" __global__ void pass_along(unsigned *counters, unsigned *wrong)
{
    __shared__ volatile unsigned slots[THREADS];
    unsigned neighbour = threadIdx.x ^ 1, expected = blockIdx.x + neighbour + 1;
    slots[threadIdx.x] = 0;
    __syncthreads();
    slots[threadIdx.x] = after_a_turn(counters, blockIdx.x + threadIdx.x + 1);
    unsigned received = slots[neighbour];
    for (unsigned round = neighbour % LANES * 29 % 83; round; round--)
        expected = expected * 5 + 3;
    atomicAdd(wrong, received != expected);
}
