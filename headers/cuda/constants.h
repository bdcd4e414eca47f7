/* Constants that CUDA 13 renamed or no longer returns, but that old source still lists. */
#pragma GCC system_header

#if CUDART_VERSION >= 13000 && !defined(cudaDevAttrMaxTimelineSemaphoreInteropSupported)
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#endif

#if CUFFT_VER_MAJOR >= 12 && !defined(CUFFT_PARSE_ERROR)
#define CUFFT_INCOMPLETE_PARAMETER_LIST ((cufftResult)0xA)
#define CUFFT_PARSE_ERROR ((cufftResult)0xC)
#define CUFFT_LICENSE_ERROR ((cufftResult)0xF)
#endif
