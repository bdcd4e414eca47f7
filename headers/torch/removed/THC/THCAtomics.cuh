/* For a torch that lacks this header. */
#pragma once
#pragma GCC system_header

#include <ATen/cuda/Atomic.cuh>
