/* For source that got THC's arithmetic along with another header of torch. */
#pragma once
#pragma GCC system_header

#include "removed/THC/THCNumerics.cuh"
