/* cuda_runtime.h now declares what is left of this header. */
#include <cuda_runtime.h>
