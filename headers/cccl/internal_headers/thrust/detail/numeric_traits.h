/* CUSP or an old CUB includes this header, and uses nothing of it. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<thrust/detail/numeric_traits.h>)
#include_next <thrust/detail/numeric_traits.h>
#endif
