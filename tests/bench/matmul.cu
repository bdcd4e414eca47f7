// A tiled matrix multiply in shared memory, 4096 by 4096.
#include "workload.cuh"

enum { TILE = 32, SIZE = 4096 };

__global__ void fill(float *matrix, float value)
{
    matrix[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

__global__ void multiply(const float *left, const float *right, float *product, int size)
{
    __shared__ float left_tile[TILE][TILE], right_tile[TILE][TILE];
    int row = blockIdx.y * TILE + threadIdx.y, column = blockIdx.x * TILE + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < size; start += TILE) {
        left_tile[threadIdx.y][threadIdx.x] = left[row * size + start + threadIdx.x];
        right_tile[threadIdx.y][threadIdx.x] = right[(start + threadIdx.y) * size + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += left_tile[threadIdx.y][k] * right_tile[k][threadIdx.x];
        __syncthreads();
    }
    product[row * size + column] = sum;
}

int main()
{
    float *left, *right, *product, corner = 0;
    for (float **matrix : {&left, &right, &product})
        cudaMalloc(matrix, sizeof(float) * SIZE * SIZE);
    auto prepare = [&] {
        fill<<<SIZE * SIZE / 256, 256>>>(left, 2);
        fill<<<SIZE * SIZE / 256, 256>>>(right, 3);
    };
    auto run = [&](int size) {
        multiply<<<dim3(size / TILE, size / TILE), dim3(TILE, TILE)>>>(left, right, product, size);
    };
    return measure([&] { prepare(), run(TILE); }, prepare, [&] { run(SIZE); },
                   [&] {
                       cudaMemcpy(&corner, product + SIZE * SIZE - 1, 4, cudaMemcpyDeviceToHost);
                       return corner == 6 * SIZE;
                   });
}
