// Times a workload's first use and its steady state, and prints both in milliseconds.
#pragma once

#include <algorithm>
#include <chrono>
#include <stdio.h>
#include <vector>

template <typename Step> double milliseconds_of(Step step)
{
    cudaDeviceSynchronize();
    auto start = std::chrono::steady_clock::now();
    step();
    cudaDeviceSynchronize();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

// `first_use` should be small, so that loading the code dominates. The context is made beforehand.
template <typename First, typename Prepare, typename Steady, typename Check>
int measure(First first_use, Prepare prepare, Steady steady, Check is_right)
{
    cudaFree(0);
    double first = milliseconds_of(first_use);
    std::vector<double> times;
    for (int round = 0; round < 21; round++) {
        prepare();
        times.push_back(milliseconds_of(steady));
    }
    std::sort(times.begin(), times.end());
    cudaError_t error = cudaGetLastError();
    if (error || !is_right()) {
        fprintf(stderr, "wrong answer (%s)\n", cudaGetErrorString(error));
        return 1;
    }
    printf("%f %f\n", first, times[times.size() / 2]);
    return 0;
}
