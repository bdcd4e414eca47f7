/* This header has moved. */
#pragma once
#pragma GCC system_header

#include <ATen/cuda/CUDAGeneratorImpl.h>
