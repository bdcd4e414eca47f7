/* This header has moved. */
#pragma once
#pragma GCC system_header

#include <c10/cuda/CUDAGuard.h>
