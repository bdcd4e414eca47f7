/* The same functions for a link, whose objects called them with no declaration. */
#include <cuda_runtime_api.h>

#define NVCC_SHIM_UNLESS_OWN __attribute__((weak, visibility("hidden")))
#include "thread_calls.h"
