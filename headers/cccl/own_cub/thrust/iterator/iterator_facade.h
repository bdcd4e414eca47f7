/* Thrust's own, and the trait by which the iterators of CUB 1 and 2 say where their data is. */
#pragma once
#pragma GCC system_header
#include_next <thrust/iterator/iterator_facade.h>

#if THRUST_VERSION >= 300000
#include "../../../macros.h"

THRUST_NAMESPACE_BEGIN
namespace detail
{
NVCC_SHIM_RESTORED_BEGIN
template <class System, class Traversal, class Value, class Reference>
struct iterator_facade_category;

template <class System, class Value, class Reference>
struct iterator_facade_category<System, random_access_traversal_tag, Value, Reference> {
    using type = typename iterator_facade<int, int, System, random_access_traversal_tag,
                                          int>::iterator_category;
};
NVCC_SHIM_RESTORED_END
} // namespace detail
THRUST_NAMESPACE_END
#endif
