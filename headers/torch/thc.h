/* For source that got THC along with another header of torch. */
#pragma once
#pragma GCC system_header

#include "removed/THC/THC.h"
