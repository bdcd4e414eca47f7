/* Gives Thrust its scratch memory from torch's cache. */
#pragma once
#pragma GCC system_header

#include "THCGeneral.h"

#include <ATen/cuda/ThrustAllocator.h>

struct THCThrustAllocator : at::cuda::ThrustAllocator {
    THCThrustAllocator(THCState *)
    {
    }
};
