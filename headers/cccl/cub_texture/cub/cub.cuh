/* CUB's own, and the iterator that it included up to CUDA 12.6. */
#pragma once
#pragma GCC system_header
#include_next <cub/cub.cuh>

#include "iterator/tex_ref_input_iterator.cuh"
