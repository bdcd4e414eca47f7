/* Follows each of CUDA's own headers, and adds what CUDA 13 took out of those read so far. It has
   no guard, since more of them may have been read by the next time. */
#ifdef __CUDA_RUNTIME_API_H__
#include "runtime.h"
#endif

#ifdef __cuda_cuda_h__
#include "driver.h"
#endif

/* cuFFT no longer returns these, but error tables still list them. */
#if defined(_CUFFT_H_) && !defined(CUFFT_PARSE_ERROR)
#define CUFFT_INCOMPLETE_PARAMETER_LIST ((cufftResult)0xA)
#define CUFFT_PARSE_ERROR ((cufftResult)0xC)
#define CUFFT_LICENSE_ERROR ((cufftResult)0xF)
#endif
