/* Often included and not used. THC's tensor types have no stand-in. */
#pragma once
#pragma GCC system_header

#include "THCGeneral.h"
