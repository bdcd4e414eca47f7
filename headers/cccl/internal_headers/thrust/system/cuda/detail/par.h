/* The policy `par` has moved. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<thrust/system/cuda/detail/par.h>)
#include_next <thrust/system/cuda/detail/par.h>
#else
#include <thrust/system/cuda/detail/execution_policy.h>
#endif
