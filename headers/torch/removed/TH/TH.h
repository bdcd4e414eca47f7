/* The parts of TH that have a faithful stand-in. Its tensor types have none. */
#pragma once
#pragma GCC system_header

#include "THBlas.h"
#include "THGeneral.h"
