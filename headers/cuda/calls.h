/* Ways to supply a function that leave room for a project's own, and for code that is up to date.
 */
#ifndef NVCC_SHIM_CALLS_H
#define NVCC_SHIM_CALLS_H
#pragma GCC system_header

#include <stddef.h>

/* A definition that a later one of the same name replaces. */
#if defined(NVCC_SHIM_UNLESS_OWN)
#elif defined(__cplusplus) && __cplusplus >= 201103L
#define NVCC_SHIM_UNLESS_OWN template <int = 0> inline
#elif defined(__cplusplus)
#define NVCC_SHIM_UNLESS_OWN inline
#else
#define NVCC_SHIM_UNLESS_OWN extern __inline__ __attribute__((gnu_inline, always_inline))
#endif

/* NVCC_SHIM_IF_N(change, function, arguments...) calls the function, by way of `change` if there
   are N arguments. An overload would break decltype(&function), which loaders of the driver rely
   on. */
#define NVCC_SHIM_NINTH(a, b, c, d, e, f, g, h, i, ...) i
#define NVCC_SHIM_AS_IS(f, ...) f(__VA_ARGS__)
#define NVCC_SHIM_PICK_3(x, o, ...) NVCC_SHIM_NINTH(__VA_ARGS__, o, o, o, o, o, x, o, o, o)
#define NVCC_SHIM_PICK_4(x, o, ...) NVCC_SHIM_NINTH(__VA_ARGS__, o, o, o, o, x, o, o, o, o)
#define NVCC_SHIM_PICK_5(x, o, ...) NVCC_SHIM_NINTH(__VA_ARGS__, o, o, o, x, o, o, o, o, o)
#define NVCC_SHIM_PICK_6(x, o, ...) NVCC_SHIM_NINTH(__VA_ARGS__, o, o, x, o, o, o, o, o, o)
#define NVCC_SHIM_IF_3(x, f, ...) NVCC_SHIM_PICK_3(x, NVCC_SHIM_AS_IS, __VA_ARGS__)(f, __VA_ARGS__)
#define NVCC_SHIM_IF_4(x, f, ...) NVCC_SHIM_PICK_4(x, NVCC_SHIM_AS_IS, __VA_ARGS__)(f, __VA_ARGS__)
#define NVCC_SHIM_IF_5(x, f, ...) NVCC_SHIM_PICK_5(x, NVCC_SHIM_AS_IS, __VA_ARGS__)(f, __VA_ARGS__)
#define NVCC_SHIM_IF_6(x, f, ...) NVCC_SHIM_PICK_6(x, NVCC_SHIM_AS_IS, __VA_ARGS__)(f, __VA_ARGS__)

/* Most new parameters are pointers, for which NULL gives the old behaviour. */
#define NVCC_SHIM_NULL_2ND(f, a, ...) f(a, NULL, __VA_ARGS__)
#define NVCC_SHIM_NULL_3RD(f, a, b, ...) f(a, b, NULL, __VA_ARGS__)
#define NVCC_SHIM_NULL_4TH(f, a, b, c, ...) f(a, b, c, NULL, __VA_ARGS__)
#define NVCC_SHIM_NULL_6TH(f, a, b, c, d, e, ...) f(a, b, c, d, e, NULL, __VA_ARGS__)

/* For C: `value` if it is a `Location`, else what `convert` makes of that device number. */
#define NVCC_SHIM_LOCATION(Location, convert, value)                                               \
    __builtin_choose_expr(                                                                         \
        __builtin_types_compatible_p(__typeof__(value), Location), (value),                        \
        convert(__builtin_choose_expr(__builtin_types_compatible_p(__typeof__(value), Location),   \
                                      0, (value))))

#endif
