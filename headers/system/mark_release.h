/* Notes in the object which runtime its headers are of, so that a link with another is refused. */
#pragma GCC system_header
#if defined(CUDART_VERSION) && !defined(NVCC_SHIM_RELEASE_TEXT) && !defined(__ASSEMBLER__)
#define NVCC_SHIM_RELEASE_TEXT(number) #number
#define NVCC_SHIM_MARK_RELEASE(number)                                                             \
    __asm__(".ident \"nvcc-shim: CUDART_VERSION " NVCC_SHIM_RELEASE_TEXT(number) "\"")
NVCC_SHIM_MARK_RELEASE(CUDART_VERSION);
#endif
