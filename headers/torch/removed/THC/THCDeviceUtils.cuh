/* For a torch that lacks this header. */
#pragma once
#pragma GCC system_header

#include "../../thc_rounding.h"

#include <ATen/cuda/DeviceUtils.cuh>
