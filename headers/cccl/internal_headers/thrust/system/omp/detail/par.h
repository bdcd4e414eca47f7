/* The policy `par` has moved. */
#pragma once
#pragma GCC system_header
#if __has_include_next(<thrust/system/omp/detail/par.h>)
#include_next <thrust/system/omp/detail/par.h>
#else
#include <thrust/system/omp/detail/execution_policy.h>
#endif
