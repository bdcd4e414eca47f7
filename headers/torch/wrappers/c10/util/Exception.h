/* Torch's own header, and the error macros that it no longer has. */
#pragma once
#pragma GCC system_header

#include_next <c10/util/Exception.h>

/* Spelled as in the usual hand-made fix, so that a project with that fix gets no warning. */
#ifndef AT_CHECK
#define AT_CHECK TORCH_CHECK
#endif
#ifndef AT_WARN
#define AT_WARN TORCH_WARN
#endif
#ifndef AT_INDEX_ERROR
#define AT_INDEX_ERROR(...) TORCH_CHECK_INDEX(false, __VA_ARGS__)
#endif
