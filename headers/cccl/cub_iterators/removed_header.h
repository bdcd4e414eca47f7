/* In CUB 2, an iterator whose header came before all of Thrust had the standard category, so that
   Thrust ran an algorithm with no execution policy on the host. */
#pragma once
#pragma GCC system_header
#ifndef THRUST_VERSION
#define NVCC_SHIM_ITERATORS_BEFORE_THRUST
#endif
#include <cub/config.cuh>
