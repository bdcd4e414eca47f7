/* glibc 2.41 declares sinpi and cospi as noexcept, and CUDA's own declarations clash with that.
   glibc's forms for double and float get other names here, so CUDA's serve, as on an older system.
   math.h reads this header once for each type, so it has no guard. */
#pragma GCC system_header
#if defined(__CUDACC__) && !__MATH_DECLARING_FLOATN && !defined(__MATH_DECLARE_LDOUBLE)
#define sinpi __glibc_sinpi
#define __DECL_SIMD___glibc_sinpi
#define __DECL_SIMD___glibc_sinpif
#define cospi __glibc_cospi
#define __DECL_SIMD___glibc_cospi
#define __DECL_SIMD___glibc_cospif
#include_next <bits/mathcalls.h>
#undef sinpi
#undef cospi
#else
#include_next <bits/mathcalls.h>
#endif
