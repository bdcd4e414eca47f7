/* TH's errors, which take a printf format and raise a RuntimeError in Python. */
#pragma once
#pragma GCC system_header

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <c10/util/Exception.h>

namespace nvcc_shim_th
{
inline std::string printed(const char *format, ...)
{
    char text[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return text;
}

[[noreturn]] inline void fail(const std::string &message, const char *file, int line)
{
    TORCH_CHECK(false, message, " at ", file, ":", line);
}
} // namespace nvcc_shim_th

#ifndef THError
#define THError(...) ::nvcc_shim_th::fail(::nvcc_shim_th::printed(__VA_ARGS__), __FILE__, __LINE__)
#endif
#ifndef THArgCheck
#define THArgCheck(holds, position, ...)                                                           \
    do {                                                                                           \
        TORCH_CHECK(holds, "invalid argument ", position, ": ",                                    \
                    ::nvcc_shim_th::printed(__VA_ARGS__));                                         \
    } while (0)
#endif
#ifndef THAssertMsg
#define THAssertMsg(holds, ...)                                                                    \
    do {                                                                                           \
        TORCH_CHECK(holds, "Assertion `" #holds "' failed. ",                                      \
                    ::nvcc_shim_th::printed(__VA_ARGS__));                                         \
    } while (0)
#endif
#ifndef THAssert
#define THAssert(holds) THAssertMsg(holds, "%s", "")
#endif
#ifndef THMin
#define THMin(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifndef THMax
#define THMax(a, b) ((a) > (b) ? (a) : (b))
#endif
