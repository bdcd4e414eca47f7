/* Old Eigen includes this header. Since CUDA 9.1, its functions come with the runtime's. */
#include <cuda_runtime.h>
