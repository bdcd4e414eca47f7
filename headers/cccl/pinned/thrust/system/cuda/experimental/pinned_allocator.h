/* The allocator of page-locked host memory that Thrust had up to CUDA 11. */
#pragma once
#pragma GCC system_header
#include <cstddef>
#include <cuda_runtime_api.h>
#include <new>
#include <thrust/system/cuda/error.h>
#include <thrust/system/system_error.h>

#include "../../../../../macros.h"

THRUST_NAMESPACE_BEGIN
namespace system
{
namespace cuda
{
namespace experimental
{
template <class T> struct pinned_allocator {
    using value_type = T;
    using pointer = T *;
    using const_pointer = const T *;
    using reference = typename ::std::add_lvalue_reference<T>::type;
    using const_reference = typename ::std::add_lvalue_reference<const T>::type;
    using size_type = ::std::size_t;
    using difference_type = ::std::ptrdiff_t;
    template <class Other> struct rebind {
        using other = pinned_allocator<Other>;
    };

    /* clang-format off */
    NVCC_SHIM_ANYWHERE pinned_allocator() {}
    template <class Other> NVCC_SHIM_ANYWHERE pinned_allocator(const pinned_allocator<Other> &) {}
    NVCC_SHIM_ANYWHERE bool operator==(const pinned_allocator &) const { return true; }
    NVCC_SHIM_ANYWHERE bool operator!=(const pinned_allocator &) const { return false; }
    size_type max_size() const { return size_type(-1) / sizeof(T); }
    /* clang-format on */

    pointer allocate(size_type count, const_pointer = nullptr)
    {
        void *memory = nullptr;
        if (count > max_size())
            throw ::std::bad_alloc();
        if (cudaMallocHost(&memory, count * sizeof(T)) == cudaSuccess)
            return static_cast<pointer>(memory);
        cudaGetLastError();
        throw ::std::bad_alloc();
    }

    void deallocate(pointer memory, size_type)
    {
        cudaError_t error = cudaFreeHost(memory);
        cudaGetLastError();
        if (error != cudaSuccess)
            throw system_error(error, cuda_category());
    }
};
} // namespace experimental
} // namespace cuda
} // namespace system

namespace cuda
{
namespace experimental
{
using system::cuda::experimental::pinned_allocator;
}
} // namespace cuda
THRUST_NAMESPACE_END
