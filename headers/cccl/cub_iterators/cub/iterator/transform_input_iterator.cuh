/* The repair's config.cuh has what this header declared. */
#include "../../removed_header.h"
