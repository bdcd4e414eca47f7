/* The repair's config.cuh has what this header declared. */
#include <cub/config.cuh>
