#include "intercept/preload_protocol.h"

// `run` sets ASAN_OPTIONS too, but test suites often replace that variable.
const char *__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return PRELOAD_ASAN_OPTION;
}
