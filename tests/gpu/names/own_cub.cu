// A project with its own CUB 1.8, which adds in the type of the output. Later ones add in that of
// the input. OWN_CUB is the header, as the project spells it.
#include OWN_CUB

#include <cstdio>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

int main()
{
    enum { COUNT = 100000, EACH = 2000000000 };
    thrust::device_vector<int> numbers(COUNT, EACH);
    thrust::device_vector<long long> sums(COUNT);
    size_t bytes = 0;
    int *from = numbers.data().get();
    long long *to = sums.data().get();
    cub::DeviceScan::InclusiveSum(0, bytes, from, to, COUNT);
    thrust::device_vector<char> space(bytes);
    bool is_right = !cub::DeviceScan::InclusiveSum(space.data().get(), bytes, from, to, COUNT) &&
                    sums[3] == 4LL * EACH && sums[COUNT - 1] == 1LL * COUNT * EACH;

    thrust::sequence(numbers.begin(), numbers.end(), int(COUNT), -1);
    thrust::sort(numbers.begin(), numbers.end());
    is_right &= numbers[0] == 1 && thrust::reduce(numbers.begin(), numbers.begin() + 100) == 5050;
    printf("%lld, %s answer\n", (long long)sums[3], is_right ? "right" : "wrong");
    return !is_right;
}
