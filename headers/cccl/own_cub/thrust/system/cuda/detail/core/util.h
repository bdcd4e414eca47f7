/* Thrust's own, and the way in which the merge sort of CUB 1.14 to 2.7 reads its input. Thrust's
   way adds a hint for the cache, in the types of the toolkit's CUB, and is renamed with them. */
#pragma once
#pragma GCC system_header
/* In CUDA 13.2, the header counts on another having come first. */
#if __has_include(<thrust/detail/type_traits/has_nested_type.h>)
#include <thrust/detail/type_traits/has_nested_type.h>
#endif
#include_next <thrust/system/cuda/detail/core/util.h>

#include "../../../../../../macros.h"

THRUST_NAMESPACE_BEGIN
namespace cuda_cub
{
namespace core
{
template <class Policy, class Iterator> struct LoadIterator {
    using type = Iterator;
};

template <class Policy, class Iterator>
NVCC_SHIM_ANYWHERE Iterator make_load_iterator(const Policy &, Iterator iterator)
{
    return iterator;
}
} // namespace core
} // namespace cuda_cub
THRUST_NAMESPACE_END
