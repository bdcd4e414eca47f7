/* Thrust's own, and the form of its trait that has a member `type`. */
#pragma once
#pragma GCC system_header
#include_next <thrust/iterator/detail/minimum_system.h>

#if THRUST_VERSION >= 300200
THRUST_NAMESPACE_BEGIN
namespace detail
{
template <class... Systems> struct minimum_system {
    using type = minimum_system_t<Systems...>;
};
} // namespace detail
THRUST_NAMESPACE_END
#endif
