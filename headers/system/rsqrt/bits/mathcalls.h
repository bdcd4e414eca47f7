/* glibc 2.42 declares rsqrt as noexcept, and CUDA's own declarations clash with that. glibc's
   forms for double and float get other names here, so CUDA's serve, as on an older system. math.h
   reads this header once for each type, so it has no guard. */
#pragma GCC system_header
#if defined(__CUDACC__) && !__MATH_DECLARING_FLOATN && !defined(__MATH_DECLARE_LDOUBLE)
#define rsqrt __glibc_rsqrt
#define __DECL_SIMD___glibc_rsqrt
#define __DECL_SIMD___glibc_rsqrtf
#include_next <bits/mathcalls.h>
#undef rsqrt
#else
#include_next <bits/mathcalls.h>
#endif
