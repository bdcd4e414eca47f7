// Many rejoins: a warp sums each of many short rows of different lengths.
#include "workload.cuh"

enum { ROWS = 1 << 22, LONGEST = 96, THREADS = 128 };

__host__ __device__ inline unsigned length_of(unsigned row)
{
    return row * 37 % LONGEST;
}

__global__ void sum_rows(const unsigned *values, unsigned *sums)
{
    __shared__ volatile unsigned slots[THREADS + 16];
    unsigned row = (blockIdx.x * THREADS + threadIdx.x) / 32, lane = threadIdx.x % 32, sum = 0;
    for (unsigned at = lane; at < length_of(row); at += 32)
        sum += values[row + at] + 1;
    slots[threadIdx.x] = sum;
    for (unsigned distance = 16; distance; distance /= 2)
        if (lane < distance)
            slots[threadIdx.x] = sum = sum + slots[threadIdx.x + distance];
    if (lane == 0)
        sums[row] = sum;
}

int main()
{
    unsigned *values, *sums, last = 0;
    cudaMalloc(&values, sizeof *values * (ROWS + LONGEST));
    cudaMalloc(&sums, sizeof *sums * ROWS);
    cudaMemset(values, 0, sizeof *values * (ROWS + LONGEST));
    return measure([&] { sum_rows<<<1, THREADS>>>(values, sums); }, [] {},
                   [&] { sum_rows<<<ROWS / (THREADS / 32), THREADS>>>(values, sums); },
                   [&] {
                       cudaMemcpy(&last, sums + ROWS - 1, 4, cudaMemcpyDeviceToHost);
                       return last == length_of(ROWS - 1);
                   });
}
