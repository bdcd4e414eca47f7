/* For source that got torch's streams and handles along with THC. */
#pragma once
#pragma GCC system_header

#include <ATen/cuda/CUDAContext.h>
