/* The parts of THC that have a faithful stand-in. Its tensor types have none. */
#pragma once
#pragma GCC system_header

#include "../../thc_rounding.h"
#include "THCBlas.h"
#include "THCGeneral.h"
