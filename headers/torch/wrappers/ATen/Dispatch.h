/* Torch's own header, and the forms of dispatch that it no longer takes. */
#pragma once
#pragma GCC system_header

#include_next <ATen/Dispatch.h>

/* Old code got CHECK_EQ along with ATen. */
#include <c10/util/Logging.h>

namespace detail
{
/* For AT_DISPATCH_...(x.type(), ...). The empty pack makes every other overload the better one,
 * whether it is an older torch's or the project's. */
template <class Type, class... None>
inline auto scalar_type(const Type &type, None...) -> decltype(type.scalarType())
{
    return type.scalarType();
}
} // namespace detail

#ifndef AT_DISPATCH_ALL_TYPES_AND_HALF
#define AT_DISPATCH_ALL_TYPES_AND_HALF(...)                                                        \
    AT_DISPATCH_ALL_TYPES_AND(at::ScalarType::Half, __VA_ARGS__)
#endif
