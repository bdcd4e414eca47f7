/* Thrust's complex numbers brought CUDART_PI and its kin along, up to CUDA 12.6. */
#pragma GCC system_header
#include <math_constants.h>
