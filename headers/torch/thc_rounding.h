/* THC's rounding. The empty pack makes a project's own function of the same name the better one. */
#pragma once
#pragma GCC system_header

#include <c10/macros/Macros.h>

#ifndef THCCeilDiv
template <class T, class... None> C10_HOST_DEVICE inline T THCCeilDiv(T a, T b, None...)
{
    return (a + b - 1) / b;
}
#endif

#ifndef THCRoundUp
template <class T, class... None> C10_HOST_DEVICE inline T THCRoundUp(T a, T b, None...)
{
    return (a + b - 1) / b * b;
}
#endif
