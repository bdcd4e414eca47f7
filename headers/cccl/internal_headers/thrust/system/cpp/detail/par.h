/* The policy `par` has moved. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<thrust/system/cpp/detail/par.h>)
#include_next <thrust/system/cpp/detail/par.h>
#else
#include <thrust/system/cpp/detail/execution_policy.h>
#endif
