// A project with its own CUB 1.15, whose merge sort uses internal parts of Thrust.
#include <cstdio>
#include <cub/device/device_merge_sort.cuh>

static_assert(CUB_VERSION / 100 == 1015, "not the project's CUB");

struct Less {
    __device__ bool operator()(int a, int b) const
    {
        return a < b;
    }
};

int main()
{
    enum { COUNT = 100003 };
    int *keys, wrong = 0;
    void *space = nullptr;
    size_t bytes = 0;
    if (cudaMallocManaged(&keys, COUNT * sizeof *keys))
        return puts("no GPU"), 1;
    for (int i = 0; i < COUNT; i++)
        keys[i] = i * 7919 % COUNT;
    cub::DeviceMergeSort::SortKeys(space, bytes, keys, int(COUNT), Less());
    wrong = cudaMalloc(&space, bytes) ||
            cub::DeviceMergeSort::SortKeys(space, bytes, keys, int(COUNT), Less()) ||
            cudaDeviceSynchronize();
    for (int i = 0; i < COUNT && !wrong; i++)
        wrong = keys[i] != i;
    puts(wrong ? "wrong answer" : "right answer");
    return wrong;
}
