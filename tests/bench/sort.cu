// A library sort: Thrust, over 2^26 keys.
#include "workload.cuh"

#include <thrust/device_vector.h>
#include <thrust/sort.h>
#include <thrust/tabulate.h>

// Multiplying by an odd number permutes the range.
struct Shuffled {
    unsigned mask;
    __device__ unsigned operator()(unsigned index) const
    {
        return index * 2654435761u & mask;
    }
};

int main()
{
    const unsigned count = 1u << 26;
    thrust::device_vector<unsigned> keys;
    auto shuffle = [&](unsigned size) {
        keys.resize(size);
        thrust::tabulate(keys.begin(), keys.end(), Shuffled{size - 1});
    };
    auto sort = [&] { thrust::sort(keys.begin(), keys.end()); };
    return measure([&] { shuffle(1u << 16), sort(); }, [&] { shuffle(count); }, sort,
                   [&] { return keys[12345] == 12345 && keys.back() == count - 1; });
}
