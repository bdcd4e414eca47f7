#include "step.cuh"
#include <algorithm>
#include <thrust/device_ptr.h>
#include <thrust/sort.h>
#include <vector>
int main()
{
    int bad = check_step();
    std::vector<unsigned> h(3000000), g(h.size());
    for (size_t i = 0; i < h.size(); i++)
        h[i] = i * 2654435761u;
    unsigned *d;
    ok(cudaMalloc(&d, h.size() * 4));
    cudaEvent_t a, b;
    cudaEventCreate(&a);
    cudaEventCreate(&b);
    float ms = 0;
    for (int i = 0; i < 3; i++) {
        ok(cudaMemcpy(d, h.data(), h.size() * 4, cudaMemcpyHostToDevice));
        cudaEventRecord(a);
        thrust::sort(thrust::device_ptr<unsigned>(d), thrust::device_ptr<unsigned>(d) + h.size());
        cudaEventRecord(b);
        ok(cudaMemcpy(g.data(), d, h.size() * 4, cudaMemcpyDeviceToHost));
    }
    cudaEventElapsedTime(&ms, a, b);
    std::sort(h.begin(), h.end());
    printf("; sort %s in %.2f ms\n", g == h ? "right" : "WRONG", ms);
    return bad || g != h;
}
