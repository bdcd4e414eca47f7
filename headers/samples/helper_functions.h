/* The samples' header of that name, without its functions for images and data files. */
#pragma once
#pragma GCC system_header
#include <algorithm>
#include <assert.h>
#include <iostream>
#include <math.h>
#include <stdexcept>
#include <vector>

#include "helper_string.h"
#include "helper_timer.h"

#ifndef MIN
#define MIN(a, b) ((a < b) ? a : b)
#endif
#ifndef MAX
#define MAX(a, b) ((a > b) ? a : b)
#endif
