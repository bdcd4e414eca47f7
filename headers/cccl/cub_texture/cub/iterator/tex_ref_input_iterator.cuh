/* From CUDA 12.0 to 12.6, this iterator was another name for the one with a texture object. */
#pragma once
#pragma GCC system_header
#include <cub/iterator/tex_obj_input_iterator.cuh>

#include "../../../macros.h"

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <class T, int UniqueId, class Offset = ::std::ptrdiff_t>
using TexRefInputIterator = TexObjInputIterator<T, Offset>;
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
